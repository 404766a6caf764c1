weaver_library(weaver_exchange BATCH 22 PCH cold PUBLIC weaver_disk PRIVATE Qt6::Core ZLIB::ZLIB PkgConfig::zstd)
target_compile_definitions(weaver_exchange PRIVATE ZLIB_CONST)

# The stamp is a source of its own, so a new one recompiles nothing else.
set(stamp_script ${PROJECT_SOURCE_DIR}/resources/cmake/SourceStamp.cmake)
include(${stamp_script})
add_custom_command(OUTPUT SourceStamp.cpp DEPENDS ${stamp_script} ${stamped_sources}
    COMMAND ${CMAKE_COMMAND} -DSOURCE=${CMAKE_CURRENT_BINARY_DIR}/SourceStamp.cpp -P ${stamp_script})
target_sources(weaver_exchange PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/SourceStamp.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/SourceStamp.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
