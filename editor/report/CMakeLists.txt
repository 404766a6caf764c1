weaver_library(weaver_report BATCH 6 PCH core PUBLIC weaver_check weaver_exchange weaver_qt)
