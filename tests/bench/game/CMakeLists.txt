weaver_benchmark(GameBench PCH widgets PRIVATE weaver_disk weaver_play weaver_test_audio Qt6::OpenGL)
add_dependencies(GameBench weaver-shadow)
