# The page's tests are TypeScript. Where the page or a browser is missing, `run` says so, and CTest lists them as skipped.
set(run ${CMAKE_CURRENT_SOURCE_DIR}/run ${PROJECT_BINARY_DIR})
set(properties LABELS page_tests TIMEOUT ${test_seconds} SKIP_RETURN_CODE 77)

add_test(NAME PageOfTheGame COMMAND ${run})
set_tests_properties(PageOfTheGame PROPERTIES ${properties} FIXTURES_SETUP page)
foreach(name PageDevicesTest PageHostsTest PageLevelsTest PageMenusTest PageStorageTest)
    add_test(NAME ${name} COMMAND ${run} ${CMAKE_CURRENT_SOURCE_DIR}/${name}.ts)
    set_tests_properties(${name} PROPERTIES ${properties} FIXTURES_REQUIRED page)
endforeach()
