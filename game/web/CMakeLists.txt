file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} bridge/*.cpp)
if(NOT WEAVER_WEB)
    # It is never built for this machine. The target gives clang-tidy and an IDE its flags.
    weaver_library(weaver_web PCH small SOURCES ${sources} PRIVATE weaver_flow)
    set_target_properties(weaver_web PROPERTIES EXCLUDE_FROM_ALL ON)
    return()
endif()

# The runtime stays out of the batch, since clang 19 crashes where it has inlined __cxa_throw.
list(REMOVE_ITEM sources bridge/Exceptions.cpp)
weaver_program(weaver_web PCH small SOURCES ${sources} PRIVATE weaver_flow)
target_sources(weaver_web PRIVATE bridge/Exceptions.cpp)
set_target_properties(weaver_web PROPERTIES SUFFIX .wasm)
# The page must be small. Only the simulation is built for speed, and only what reads JSON has exceptions.
foreach(folder level format scene session flow web)
    target_compile_options(weaver_${folder} PRIVATE -Os)
endforeach()
foreach(folder format flow web)
    target_compile_options(weaver_${folder} PRIVATE -fexceptions -fwasm-exceptions)
endforeach()
# With the stack first in memory, an overflow traps and overwrites nothing. Without -O0, clang would run any wasm-opt
# that it finds, so the page would depend on what else is installed.
target_link_options(weaver_web PRIVATE
    -mexec-model=reactor -O0 -Wl,--stack-first,-z,stack-size=1048576,--strip-all,--compress-relocations)

include(${PROJECT_SOURCE_DIR}/resources/cmake/SourceStamp.cmake)
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS page/* tools/*)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/page.html
    COMMAND node_modules/.bin/esbuild tools/buildPage.ts --bundle --packages=external --platform=node --format=esm
        --log-level=warning --outfile=node_modules/.cache/buildPage.mjs
    COMMAND node node_modules/.cache/buildPage.mjs $<TARGET_FILE:weaver_web> ${WEAVER_BOX2D_SOURCES} ${CMAKE_COMMAND}
        ${PROJECT_BINARY_DIR}/page.html
    DEPENDS weaver_web package-lock.json ${page_sources} ${stamped_sources}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    COMMENT "Putting the page together"
    VERBATIM)
add_custom_target(page ALL DEPENDS ${PROJECT_BINARY_DIR}/page.html)
