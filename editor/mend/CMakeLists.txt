weaver_library(weaver_mend BATCH 6 PUBLIC weaver_check)
