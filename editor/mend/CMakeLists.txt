weaver_library(weaver_mend BATCH 12 PCH small PUBLIC weaver_check)
