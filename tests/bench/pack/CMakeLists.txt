weaver_benchmark(PackBench PCH widget_tests PRIVATE Qt6::Test weaver_cli weaver_desktop weaver_editor_ui)
