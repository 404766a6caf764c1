weaver_library(weaver_test_audio SOURCES AudioServer.cpp PUBLIC Qt6::Core PRIVATE weaver_test_paths)

weaver_tests(play_tests WIDGETS LINK weaver_play weaver_test_audio weaver_test_levels Qt6::DBus
    NAMES PlayWidgetTest SpeakerTest WakeLockTest)
