weaver_tests(editor_tests DISPLAY LINK weaver_test_desktop PROGRAMS weaver-editor NAMES PackWindowTest)
