weaver_library(weaver_diff PCH small PUBLIC weaver_check)
