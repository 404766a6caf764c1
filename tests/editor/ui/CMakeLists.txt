weaver_tests(editor_tests WIDGETS LINK weaver_editor_ui weaver_test_levels NAMES EditorSamplesTest EditorWindowTest StructureWindowTest TerrainWindowTest)
weaver_tests(editor_tests WIDGETS LINK weaver_editor_ui weaver_test_levels NAMES MovementPanelTest)
weaver_tests(editor_tests WIDGETS LINK weaver_editor_ui PROGRAMS weaver NAMES FiveViewsTest)

weaver_library(weaver_test_monkey PCH widget_tests SOURCES Monkey.cpp PUBLIC weaver_editor_ui Qt6::Test)
weaver_tests(editor_tests WIDGETS LINK weaver_test_monkey weaver_test_levels NAMES RandomGesturesTest)

weaver_library(weaver_test_desktop PCH widget_tests SOURCES Desktop.cpp Designer.cpp
    PUBLIC weaver_editor_ui weaver_test_paths Qt6::Test)
weaver_tests(editor_tests DISPLAY LINK weaver_test_desktop weaver_test_levels
    PROGRAMS weaver-editor weaver-shadow NAMES EditorProgramTest)
