weaver_tests(exchange_tests LINK weaver_exchange weaver_test_levels PkgConfig::zstd ZLIB::ZLIB
    NAMES CellRunsTest TiledTest LdtkAndDiagramTest)
weaver_tests(exchange_tests PROGRAMS weaver LINK Qt6::Gui NAMES ExchangeCommandsTest)
