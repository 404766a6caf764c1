weaver_library(weaver_refit PCH small PUBLIC weaver_check)
