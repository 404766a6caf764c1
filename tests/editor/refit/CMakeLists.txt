# No Qt, so that the benchmark can use it too.
weaver_library(weaver_suites SOURCES Suites.cpp PUBLIC weaver_test_core)

weaver_tests(refit_tests NO_QT LINK weaver_refit weaver_suites weaver_known_levels NAMES RefitTest)
