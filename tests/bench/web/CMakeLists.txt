weaver_benchmark(PageBench PRIVATE weaver_disk)
add_dependencies(PageBench weaver)
