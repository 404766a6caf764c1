weaver_benchmark(PatternsBench PCH core PRIVATE weaver_tools)
