# The libraries, for WebAssembly. Debian's binaries are of no use there, so Box2D is compiled from its sources, and the
# others are used as headers.

set(WEAVER_BOX2D_SOURCES ${PROJECT_BINARY_DIR}/box2d CACHE PATH "The sources of Box2D 2.4")
if(NOT EXISTS ${WEAVER_BOX2D_SOURCES}/include/box2d/b2_world.h)
    message(FATAL_ERROR "${WEAVER_BOX2D_SOURCES} does not hold the sources of Box2D 2.4. `./run web` fetches them.")
endif()
file(GLOB_RECURSE box2d_sources ${WEAVER_BOX2D_SOURCES}/src/*.cpp)
add_library(box2d STATIC ${box2d_sources})
target_include_directories(box2d SYSTEM PUBLIC ${WEAVER_BOX2D_SOURCES}/include)
target_include_directories(box2d PRIVATE ${WEAVER_BOX2D_SOURCES}/src)
target_compile_options(box2d PRIVATE -Os -w)
set_target_properties(box2d PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
add_library(box2d::box2d ALIAS box2d)

# Each is linked into a folder of its own, since /usr/include also holds the C library of the machine that builds.
set(headers ${PROJECT_BINARY_DIR}/libraries)
file(MAKE_DIRECTORY ${headers})
foreach(header fast_float/fast_float.h fmt/core.h nlohmann/json.hpp tl/expected.hpp)
    cmake_path(GET header PARENT_PATH folder)
    find_path(WEAVER_${folder}_HEADERS ${header} PATHS /usr/include /usr/local/include REQUIRED)
    file(CREATE_LINK ${WEAVER_${folder}_HEADERS}/${folder} ${headers}/${folder} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${headers})
# The second keeps the standard library's locales out of the program.
add_compile_definitions(FMT_HEADER_ONLY "FMT_STATIC_THOUSANDS_SEPARATOR=','")
foreach(library fmt::fmt nlohmann_json::nlohmann_json tl::expected Threads::Threads)
    add_library(${library} INTERFACE IMPORTED)
endforeach()
