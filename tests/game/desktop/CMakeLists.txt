weaver_library(weaver_test_game PCH widget_tests SOURCES GameRig.cpp PUBLIC weaver_desktop weaver_test_support)

weaver_tests(game_tests WIDGETS LINK weaver_test_game NAMES DiskFilesTest)
weaver_tests(game_tests DISPLAY LINK weaver_test_game SDL2::SDL2 PROGRAMS weaver-shadow
    NAMES DevicesTest EchoPlayTest GameWindowTest ScreensTest ShippedPacksTest)

weaver_program(ReplayPictures PCH widgets SOURCES ReplayPictures.cpp PRIVATE weaver_disk weaver_play)
