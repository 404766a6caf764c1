# Uses ccache and the mold linker where they are installed, and starts no more compilers than the memory holds.

# A batch takes up to 1.1 GB.
cmake_host_system_information(RESULT megabytes QUERY TOTAL_PHYSICAL_MEMORY)
math(EXPR compilers "1 + ${megabytes} / 2048")
set_property(GLOBAL APPEND PROPERTY JOB_POOLS compilers=${compilers})
set(CMAKE_JOB_POOL_COMPILE compilers)

find_program(WEAVER_CCACHE ccache)
if(WEAVER_CCACHE AND UNIX AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
    # The base folder lets two checkouts share the cache. ccache asks for this sloppiness to cache a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_DEPEND=1
        CCACHE_SLOPPINESS=pch_defines,time_macros ${WEAVER_CCACHE})
    # clang would refuse a precompiled header from the cache, because its source has a newer time.
    add_compile_options("$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold WEAVER_HAS_MOLD)
if(WEAVER_HAS_MOLD AND NOT WEAVER_WEB)
    add_link_options(-fuse-ld=mold)
endif()
