# The toolchain file for the page: Debian's clang, compiling to WebAssembly for wasi.

set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_CXX_COMPILER clang++-19)
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
# game/web/CMakeLists.txt gives exceptions to the folders that need them.
set(CMAKE_CXX_FLAGS_INIT "-fno-exceptions -mbulk-memory -mnontrapping-fptoint")

set(WEAVER_WEB ON)
set(WEAVER_QT OFF CACHE BOOL "")
set(WEAVER_TESTS OFF CACHE BOOL "")
# Few folders have the same options, so few could share a precompiled header.
set(WEAVER_PCH OFF CACHE BOOL "")
