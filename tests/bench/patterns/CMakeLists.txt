weaver_benchmark(PatternsBench PCH cold PRIVATE weaver_tools)
