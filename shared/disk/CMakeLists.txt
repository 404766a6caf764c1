weaver_library(weaver_disk PCH cold PUBLIC weaver_format PRIVATE Qt6::Core)
