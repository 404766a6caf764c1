weaver_library(weaver_model BATCH 10 MOC PCH core PUBLIC weaver_disk Qt6::Gui Threads::Threads)
