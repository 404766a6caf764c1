weaver_library(weaver_model MOC PCH core PUBLIC weaver_disk Qt6::Gui Threads::Threads)
