weaver_tests(editor_tests DISPLAY LINK weaver_test_desktop ZLIB::ZLIB PROGRAMS weaver-editor weaver-shadow
    NAMES ExchangeWindowTest)
