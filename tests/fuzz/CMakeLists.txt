weaver_library(weaver_fuzz_targets
    SOURCES Mutations.cpp Promises.cpp Targets.cpp
    PUBLIC weaver_exchange weaver_flow weaver_test_paths)
weaver_tests(fuzz_tests LINK weaver_fuzz_targets NAMES FuzzTargetsTest)

# Every build compiles the way in, so that it cannot rot. Only clang can link it.
add_library(weaver_fuzzer_entry OBJECT)
weaver_configure(weaver_fuzzer_entry SOURCES Fuzzer.cpp PUBLIC weaver_fuzz_targets)

if(WEAVER_SANITIZE MATCHES address AND CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    add_executable(Fuzzer)
    target_link_libraries(Fuzzer PRIVATE weaver_fuzzer_entry)
    target_link_options(Fuzzer PRIVATE -fsanitize=fuzzer)
    # Only the readers tell libFuzzer which way they branch, since that slows code severalfold.
    foreach(reader weaver_format weaver_disk weaver_exchange weaver_flow)
        target_compile_options(${reader} PRIVATE -fsanitize=fuzzer-no-link)
        set_target_properties(${reader} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
    endforeach()
endif()
