weaver_library(weaver_disk PCH core PUBLIC weaver_format PRIVATE Qt6::Core)
