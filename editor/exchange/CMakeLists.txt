weaver_library(weaver_exchange BATCH 11 PCH core PUBLIC weaver_disk PRIVATE Qt6::Core ZLIB::ZLIB PkgConfig::zstd)
target_compile_definitions(weaver_exchange PRIVATE ZLIB_CONST)
