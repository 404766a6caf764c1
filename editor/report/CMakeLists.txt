weaver_library(weaver_report BATCH 8 PCH cold PUBLIC weaver_diff weaver_check weaver_exchange weaver_playtest weaver_qt PRIVATE PkgConfig::cgif)
