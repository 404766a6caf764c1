weaver_library(weaver_mend PCH small PUBLIC weaver_check)
