weaver_benchmark(CheckBench PRIVATE weaver_cli)
