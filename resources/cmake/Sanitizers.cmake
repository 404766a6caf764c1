# Builds that look for memory errors, undefined behaviour and races. `./run sanitize` and `./run fuzz` make them.

set(WEAVER_SANITIZE "" CACHE STRING "Sanitizers to build with: `address,undefined` or `thread`")

if(WEAVER_SANITIZE)
    # Windows and their tests spend their time inside Qt, so they are left unoptimised there, which saves much of the build.
    set(widgets_options -O0)
    set(widget_tests_options -O0)
    # Assertions stay on, the standard library's too, and the first finding ends the program.
    set(CMAKE_CXX_FLAGS_RELEASE "-O1 -g1")
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_compile_options(-fsanitize=${WEAVER_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    # clang 19 warns of the insides of libstdc++ 12's `stable_sort`, at every use. The ordinary build keeps this warning.
    add_compile_options(-Wno-deprecated-declarations)
    add_link_options(-fsanitize=${WEAVER_SANITIZE})
endif()
