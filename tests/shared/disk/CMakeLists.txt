weaver_tests(disk_tests LINK weaver_disk weaver_test_levels NAMES FilesTest)
