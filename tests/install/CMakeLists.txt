weaver_tests(install_tests NAMES ConfigureTest)
target_compile_definitions(ConfigureTest PRIVATE WEAVER_CMAKE="${CMAKE_COMMAND}" WEAVER_GENERATOR="${CMAKE_GENERATOR}")

find_program(WEAVER_APT apt-get)
if(WEAVER_APT)
    weaver_tests(install_tests NAMES PackagesTest)
endif()

if(UNIX AND NOT APPLE)
    weaver_tests(install_tests DISPLAY LINK weaver_test_desktop PROGRAMS weaver weaver-editor weaver-shadow
        NAMES InstallTest)
    target_compile_definitions(InstallTest PRIVATE
        WEAVER_CMAKE="${CMAKE_COMMAND}" WEAVER_BUILD_DIR="${PROJECT_BINARY_DIR}")
    add_dependencies(InstallTest weaver weaver-editor weaver-shadow)
endif()
