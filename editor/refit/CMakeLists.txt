weaver_library(weaver_refit BATCH 8 PUBLIC weaver_check)
