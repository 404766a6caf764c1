weaver_library(weaver_model MOC PCH cold PUBLIC weaver_disk Qt6::Gui Threads::Threads)
