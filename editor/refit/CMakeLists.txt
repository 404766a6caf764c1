weaver_library(weaver_refit PCH lean PUBLIC weaver_check)
