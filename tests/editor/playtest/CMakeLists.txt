weaver_tests(playtest_tests NO_QT THREADS LINK weaver_playtest NAMES PlaytestTest)
weaver_tests(playtest_tests PROGRAMS weaver LINK weaver_report NAMES PlaytestCommandsTest)
weaver_tests(playtest_tests DISPLAY LINK weaver_editor_ui NAMES PlaytestWindowTest)
