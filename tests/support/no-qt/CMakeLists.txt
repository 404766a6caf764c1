weaver_library(weaver_test_stand_in PUBLIC fmt::fmt)
target_include_directories(weaver_test_stand_in PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
