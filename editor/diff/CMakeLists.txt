weaver_library(weaver_diff PUBLIC weaver_check)
