weaver_library(weaver_report PCH core PUBLIC weaver_audit weaver_exchange weaver_qt)
