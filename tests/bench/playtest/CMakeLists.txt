weaver_benchmark(PlaytestBench PRIVATE weaver_test_core Qt6::Core)
add_dependencies(PlaytestBench weaver)
