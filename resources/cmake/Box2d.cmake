# Finds Box2D 2.4, or says why the Box2D that is there will not do.

find_package(box2d 2.4 CONFIG QUIET)
if(NOT box2d_FOUND OR box2d_VERSION VERSION_GREATER_EQUAL 3)
    set(what_is_there "None was found.")
    if(box2d_CONSIDERED_VERSIONS)
        list(REMOVE_DUPLICATES box2d_CONSIDERED_VERSIONS)
        list(JOIN box2d_CONSIDERED_VERSIONS ", " versions)
        set(what_is_there "This system has Box2D ${versions}.")
    endif()
    message(FATAL_ERROR "Weaver Shadow needs Box2D 2.4: Box2D 3 is a rewrite in C, with no b2DynamicTree or b2World class. "
        "${what_is_there} Install 2.4 (libbox2d-dev in Debian 12 and 13), and set box2d_ROOT if it is in a prefix of its own.")
endif()
