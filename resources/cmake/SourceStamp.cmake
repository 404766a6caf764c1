# A digest of the C++ that the page and the desktop share. The page's template holds the one that it was built from, and an
# export refuses a template with another, which might play a level differently from the check that passed it.
#
#   cmake -P SourceStamp.cmake                prints it
#   cmake -DSOURCE=FILE -P SourceStamp.cmake  writes the C++ that returns it, if it has changed
#   include(SourceStamp.cmake)                only lists the sources, in `stamped_sources`

cmake_path(SET stamp_root NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../..)
set(stamped_patterns "")
foreach(folder shared/core shared/level shared/sim shared/format shared/scene shared/session game/flow)
    list(APPEND stamped_patterns ${stamp_root}${folder}/*.h ${stamp_root}${folder}/*.cpp)
endforeach()
if(NOT CMAKE_SCRIPT_MODE_FILE)
    file(GLOB_RECURSE stamped_sources CONFIGURE_DEPENDS ${stamped_patterns})
    return()
endif()

file(GLOB_RECURSE stamped_sources ${stamped_patterns})
foreach(source IN LISTS stamped_sources)
    file(SHA256 ${source} digest)
    string(APPEND digests ${digest})
endforeach()
string(SHA256 stamp "${digests}")
string(SUBSTRING ${stamp} 0 16 stamp)
if(SOURCE)
    file(CONFIGURE OUTPUT ${SOURCE} CONTENT "namespace weaver::exchange { const char* sourceStamp() { return \"${stamp}\"; } }\n")
else()
    execute_process(COMMAND ${CMAKE_COMMAND} -E echo ${stamp})
endif()
