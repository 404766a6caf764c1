weaver_tests(exchange_tests LINK weaver_exchange weaver_test_levels PkgConfig::zstd ZLIB::ZLIB
    NAMES CellRunsTest TiledTest LdtkAndDiagramTest)
weaver_tests(exchange_tests LINK weaver_exchange weaver_proof weaver_test_levels Qt6::Gui NAMES GuessesTest PlacementTest)
weaver_tests(exchange_tests PROGRAMS weaver LINK Qt6::Gui NAMES ExchangeCommandsTest)
