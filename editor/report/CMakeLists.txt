weaver_library(weaver_report PCH cold PUBLIC weaver_diff weaver_check weaver_exchange weaver_playtest weaver_qt PRIVATE weaver_session PkgConfig::cgif)
