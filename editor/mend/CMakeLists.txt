weaver_library(weaver_mend BATCH 9 PCH small PUBLIC weaver_check)
