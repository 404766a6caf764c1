weaver_benchmark(SimBench SOURCES Box2dBaseline.cpp PRIVATE weaver_disk weaver_test_levels box2d::box2d)
