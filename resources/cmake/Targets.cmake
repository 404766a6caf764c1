# How a code folder becomes a target. What a target links is what its folder may use.

add_library(weaver_options INTERFACE)
target_include_directories(weaver_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(weaver_options INTERFACE WEAVER_VERSION="${PROJECT_VERSION}")
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Qt asks for -fPIC. Every target gets it, so that one precompiled header suits them all.
    target_compile_options(weaver_options INTERFACE
        -fPIC -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
        $<$<BOOL:${WEAVER_WERROR}>:-Werror>)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

# Makes the precompiled header `weaver_pch_<name>` of the standard headers and these.
function(weaver_pch name library)
    if(NOT WEAVER_PCH)
        return()
    endif()
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/pch/${name}.cpp CONTENT "")
    add_library(weaver_pch_${name} OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/pch/${name}.cpp)
    target_link_libraries(weaver_pch_${name} PRIVATE weaver_options ${library})
    target_compile_options(weaver_pch_${name} PRIVATE ${${name}_options})
    target_precompile_headers(weaver_pch_${name} PRIVATE
        <algorithm> <chrono> <filesystem> <functional> <map> <memory> <optional> <span> <string> <variant>
        <vector> ${ARGN})
endfunction()

weaver_pch(core Qt6::Core <QCoreApplication> <QDebug> <QDir> <QObject> <QString> <QVariant>)
weaver_pch(widgets Qt6::Widgets
    <QAction> <QApplication> <QBoxLayout> <QDebug> <QDir> <QKeyEvent> <QLabel> <QMainWindow> <QPainter>
    <QPainterPath> <QPushButton> <QTimer> <QWidget>)

# Shared by libraries, programs and tests.
#   SOURCES  the .cpp files, and headers that have no .cpp of their own but need moc
#   PUBLIC   libraries that its headers use
#   PRIVATE  libraries that only its sources use
#   MOC      it has Q_OBJECT classes
#   PCH      `core` or `widgets`: the precompiled header to use; it must link that part of Qt
function(weaver_configure target)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "MOC" "PCH" "SOURCES;PUBLIC;PRIVATE")
    target_sources(${target} PRIVATE ${ARG_SOURCES})
    target_link_libraries(${target} PUBLIC weaver_options ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
    set_target_properties(${target} PROPERTIES AUTOMOC ${ARG_MOC} AUTOGEN_ORIGIN_DEPENDS OFF)
    if(ARG_PCH AND WEAVER_PCH)
        target_compile_options(${target} PRIVATE ${${ARG_PCH}_options})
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

# Adds each of these folders that has a CMakeLists.txt.
function(weaver_add_folders)
    foreach(folder IN LISTS ARGN)
        if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
            add_subdirectory(${folder})
        endif()
    endforeach()
endfunction()
