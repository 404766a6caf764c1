weaver_library(weaver_report PCH core PUBLIC weaver_check weaver_exchange weaver_qt)
