weaver_tests(scene_tests WIDGETS LINK weaver_qt weaver_test_levels NAMES EchoLooksTest SceneTest)
