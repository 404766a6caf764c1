weaver_library(weaver_refit BATCH 4 PUBLIC weaver_check)
