# Headers only: what every module that uses Qt needs, and `core` cannot hold.
add_library(weaver_qt INTERFACE)
target_link_libraries(weaver_qt INTERFACE Qt6::Core)
