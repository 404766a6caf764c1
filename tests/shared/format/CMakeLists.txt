weaver_tests(format_tests LINK weaver_disk weaver_test_levels
    NAMES BadInputTest DiagramTest LevelFileTest ReplayFileTest)
