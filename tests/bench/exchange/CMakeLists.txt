weaver_benchmark(ImportBench PRIVATE weaver_exchange Qt6::Core)
