weaver_tests(sample_tests LINK weaver_exchange weaver_flow NAMES SamplesTest)
