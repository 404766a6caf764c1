# How a code folder becomes a target. A target sees the headers of its own folder and of what it links, and no others,
# so "No such file" for one of our headers means that this folder may not use that one. See docs/architecture.md.

add_library(weaver_options INTERFACE)
target_compile_definitions(weaver_options INTERFACE WEAVER_VERSION="${PROJECT_VERSION}")
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Qt asks for -fPIC. Every target gets it, so that one precompiled header suits many. With it, g++ would not inline
    # a function that another library might replace.
    target_compile_options(weaver_options INTERFACE
        $<$<NOT:$<BOOL:${WEAVER_WEB}>>:-fPIC> $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>
        -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers $<$<BOOL:${WEAVER_WERROR}>:-Werror>)
    # g++ otherwise spends a tenth of a batch's time collecting its own garbage.
    target_compile_options(weaver_options INTERFACE $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1572864>)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

# Makes the precompiled header `weaver_pch_<name>` of the standard headers and these. Whatever uses it is compiled with
# `<name>_options`.
function(weaver_pch name library)
    if(NOT WEAVER_PCH)
        return()
    endif()
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/pch/${name}.cpp CONTENT "")
    add_library(weaver_pch_${name} OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/pch/${name}.cpp)
    target_link_libraries(weaver_pch_${name} PRIVATE weaver_options fmt::fmt tl::expected ${library})
    target_include_directories(weaver_pch_${name} PRIVATE
        ${PROJECT_BINARY_DIR}/include/shared-core ${PROJECT_BINARY_DIR}/include/shared-level ${PROJECT_BINARY_DIR}/include/shared-sim)
    target_compile_options(weaver_pch_${name} PRIVATE ${${name}_options})
    target_precompile_headers(weaver_pch_${name} PRIVATE
        <algorithm> <array> <charconv> <chrono> <cmath> <filesystem> <functional> <map> <memory> <mutex> <numeric>
        <optional> <set> <span> <stop_token> <string> <unordered_map> <unordered_set> <variant> <vector>
        <fmt/core.h> <tl/expected.hpp> ${ARGN})
endfunction()

# These passes take a third of g++'s time, and only the simulation's tick gains much from them. Code that spends its time
# waiting for the user, or inside other folders, is also optimised for size. The windows catch no exception, and compile
# sooner again without the code that would unwind one.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT WEAVER_SANITIZE)
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_BUILD_TYPE STREQUAL Release)
        set(lean_options caller-saves code-hoisting compare-elim cprop-registers crossjumping cse-follow-jumps devirtualize
            dse expensive-optimizations forward-propagate gcse ipa-bit-cp ipa-cp ipa-icf ipa-modref ipa-ra ipa-reference
            ipa-sra ipa-vrp ira-hoist-pressure isolate-erroneous-paths-dereference lifetime-dse lra-remat partial-inlining
            peephole2 ree rerun-cse-after-loop schedule-insns2 shrink-wrap ssa-backprop store-merging thread-jumps
            tree-bit-ccp tree-copy-prop tree-dominator-opts tree-dse tree-phiprop tree-pre tree-pta tree-reassoc tree-sink
            tree-slsr tree-tail-merge tree-vectorize tree-vrp)
        list(TRANSFORM lean_options PREPEND -fno-)
        list(APPEND lean_options -fstack-reuse=none)
        set(size_options -Os -fno-if-conversion -fno-if-conversion2 -fno-move-loop-invariants -fno-tree-loop-optimize)
    elseif(CMAKE_BUILD_TYPE STREQUAL Release)
        set(size_options -Os)
    endif()
    set(cold_options ${size_options} ${lean_options})
    set(small_options ${cold_options})
    set(widgets_options ${cold_options} -fno-exceptions)
    set(widget_tests_options ${cold_options})
endif()

# Every folder above shared/sim uses these.
set(own_headers <shared/core/Result.h> <shared/core/Text.h> <shared/level/LevelEdit.h> <shared/sim/Playback.h>)
weaver_pch(standard "")
weaver_pch(lean "" ${own_headers})
weaver_pch(small "" ${own_headers})
if(WEAVER_QT)
    set(widget_headers ${own_headers} <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDebug> <QDialog> <QDir> <QFormLayout>
        <QKeyEvent> <QLabel> <QLineEdit> <QListWidget> <QMainWindow> <QMenu> <QPainter> <QPainterPath> <QPushButton> <QTimer>
        <QToolButton> <QWidget>)
    weaver_pch(cold Qt6::Core ${own_headers} <QCoreApplication> <QDebug> <QDir> <QObject> <QString> <QVariant>)
    weaver_pch(widgets Qt6::Widgets ${widget_headers})
endif()

# Compiles a target's sources and moc's output together, in even batches, so that their headers and templates are
# compiled once. So two files of one target may not give a local helper the same name.
# CMake's own UNITY_BUILD would write absolute paths into a batch, and then no two checkouts could share a compiler cache.
function(weaver_batch target most_in_a_batch)
    set(moc_output ${target}_autogen/mocs_compilation.cpp)
    list(LENGTH ARGN count)
    if(count EQUAL 1)
        # A test includes what moc makes of it, so this file is empty, and loading the headers would be all its cost.
        set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${moc_output} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
        return()
    endif()
    math(EXPR batch_count "(${count} + ${most_in_a_batch} - 1) / ${most_in_a_batch}")
    set(index 0)
    foreach(source IN LISTS ARGN)
        math(EXPR last "${index} * ${batch_count} / ${count}")
        math(EXPR index "${index} + 1")
        cmake_path(ABSOLUTE_PATH source NORMALIZE OUTPUT_VARIABLE path)
        file(RELATIVE_PATH path ${CMAKE_CURRENT_BINARY_DIR} ${path})
        string(APPEND text_of_${last} "#include \"${path}\"\n")
    endforeach()
    set_source_files_properties(${ARGN} PROPERTIES HEADER_FILE_ONLY ON)
    get_target_property(has_moc ${target} AUTOMOC)
    if(has_moc)
        string(APPEND text_of_${last} "#include \"${moc_output}\"\n")
        set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${moc_output} PROPERTIES HEADER_FILE_ONLY ON)
    endif()
    foreach(number RANGE ${last})
        set(batch ${CMAKE_CURRENT_BINARY_DIR}/${target}_batch_${number}.cpp)
        file(CONFIGURE OUTPUT ${batch} CONTENT "${text_of_${number}}")
        target_sources(${target} PRIVATE ${batch})
        set_source_files_properties(${batch} PROPERTIES SKIP_AUTOGEN ON)
    endforeach()
endfunction()

# Lets the target, and whatever links it, include the headers of this folder: "shared/sim/Step.h".
function(weaver_offer_headers target)
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
    string(REGEX REPLACE "^tests/.*" tests folder ${folder})
    string(REPLACE / - name ${folder})
    set(link ${PROJECT_BINARY_DIR}/include/${name}/${folder})
    if(NOT IS_SYMLINK ${link})
        cmake_path(GET link PARENT_PATH parent)
        file(MAKE_DIRECTORY ${parent})
        file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${link} SYMBOLIC)
    endif()
    target_include_directories(${target} PUBLIC ${PROJECT_BINARY_DIR}/include/${name})
endfunction()

# Shared by libraries, programs and tests.
#   SOURCES  the .cpp files. Without it: all in the folder and below it, but main.cpp
#   PUBLIC   libraries that its headers use
#   PRIVATE  libraries that only its sources use
#   MOC      it has Q_OBJECT classes
#   BATCH    the most sources in a batch, if not 40. A batch should compile in under 15 s, for the sake of rebuilds
#   PCH      `lean`: precompile the simulation's headers too, which it must link. `small`: the same, optimised for size.
#            `cold` or `widgets`: `small` with Qt Core or Qt Widgets
function(weaver_configure target)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "MOC" "BATCH;PCH" "SOURCES;PUBLIC;PRIVATE")
    if(NOT ARG_SOURCES)
        file(GLOB_RECURSE ARG_SOURCES CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
        list(REMOVE_ITEM ARG_SOURCES main.cpp)
    endif()
    if(NOT ARG_PCH)
        set(ARG_PCH standard)
    endif()
    if(NOT ARG_BATCH)
        set(ARG_BATCH 40)
    endif()
    target_sources(${target} PRIVATE ${ARG_SOURCES})
    set_target_properties(${target} PROPERTIES AUTOMOC ${ARG_MOC} AUTOGEN_ORIGIN_DEPENDS OFF)
    if(WEAVER_UNITY)
        weaver_batch(${target} ${ARG_BATCH} ${ARG_SOURCES})
    endif()
    weaver_offer_headers(${target})
    target_link_libraries(${target} PUBLIC weaver_options ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
    target_compile_options(${target} PRIVATE ${${ARG_PCH}_options})
    if(WEAVER_PCH)
        target_link_libraries(${target} PRIVATE fmt::fmt tl::expected)
        target_precompile_headers(${target} REUSE_FROM weaver_pch_${ARG_PCH})
    endif()
endfunction()

function(weaver_library target)
    add_library(${target} STATIC)
    weaver_configure(${target} ${ARGN})
endfunction()

function(weaver_program target)
    add_executable(${target})
    weaver_configure(${target} ${ARGN})
endfunction()

# Adds the folders that are free of Qt, and then, if Qt is wanted, those after WITH_QT.
function(weaver_add_folders)
    cmake_parse_arguments(PARSE_ARGV 0 ARG "" "" WITH_QT)
    if(NOT WEAVER_QT)
        unset(ARG_WITH_QT)
    endif()
    foreach(folder IN LISTS ARG_UNPARSED_ARGUMENTS ARG_WITH_QT)
        add_subdirectory(${folder})
    endforeach()
endfunction()
