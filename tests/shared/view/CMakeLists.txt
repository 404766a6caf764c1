weaver_tests(view_tests WIDGETS LINK weaver_view weaver_test_levels NAMES EchoLooksTest SceneTest)
weaver_tests(view_tests DISPLAY LINK weaver_view weaver_test_levels Qt6::OpenGL NAMES GlRendererTest)
