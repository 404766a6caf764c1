weaver_tests(scene_tests DISPLAY LINK weaver_qt weaver_test_levels Qt6::OpenGL NAMES GlRendererTest)
weaver_tests(scene_tests WIDGETS LINK weaver_qt weaver_test_levels NAMES PainterRendererTest)
