weaver_tests(disk_tests LINK weaver_disk NAMES FilesTest LevelFileTest)
