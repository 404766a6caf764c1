# What `cmake --install` puts where, and the Debian package of it.

# These folders are fixed: the programs find their levels at ../share/weaver-shadow/levels, wherever they are.
install(TARGETS weaver weaver-editor weaver-shadow RUNTIME DESTINATION bin)
install(DIRECTORY levels DESTINATION share/weaver-shadow)
install(DIRECTORY resources/schema DESTINATION share/weaver-shadow)
install(FILES README.md DESTINATION share/doc/weaver-shadow)
install(FILES resources/desktop/copyright DESTINATION share/doc/weaver-shadow)
install(DIRECTORY docs DESTINATION share/doc/weaver-shadow)

# The browser game, if `./run web` has built it: the template, and the game's page, which is exported now so that it has the
# levels that are being installed.
install(CODE "set(template \"${PROJECT_BINARY_DIR}/share/weaver-shadow/page.html\")")
install(CODE [[
    if(EXISTS "${template}")
        set(page "${CMAKE_INSTALL_PREFIX}/share/weaver-shadow/weaver-shadow.html")
        execute_process(COMMAND ${CMAKE_COMMAND} -E env "WEAVER_PAGE_TEMPLATE=${template}"
            "$<TARGET_FILE:weaver>" export --force --out "$ENV{DESTDIR}${page}" COMMAND_ERROR_IS_FATAL ANY)
        file(CHMOD "$ENV{DESTDIR}${page}" PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
        list(APPEND CMAKE_INSTALL_MANIFEST_FILES "${page}")
        file(INSTALL "${template}" DESTINATION "${CMAKE_INSTALL_PREFIX}/share/weaver-shadow")
    else()
        message(STATUS "The browser game is left out; `./run web` builds it")
    endif()
]])

# Code from the headers of these libraries is inside the programs, so their notices must go along.
foreach(library libcli11-dev libexpected-dev libfmt-dev nlohmann-json3-dev)
    install(FILES /usr/share/doc/${library}/copyright OPTIONAL
        DESTINATION share/doc/weaver-shadow RENAME copyright.${library})
endforeach()

if(UNIX AND NOT APPLE)
    foreach(program weaver-editor weaver-shadow)
        install(FILES resources/desktop/${program}.desktop DESTINATION share/applications)
        install(FILES resources/desktop/${program}.svg DESTINATION share/icons/hicolor/scalable/apps)
    endforeach()
    install(FILES resources/desktop/weaver-shadow.xml DESTINATION share/mime/packages)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_NAME weaver-shadow)
set(CPACK_PACKAGE_CONTACT "The Weaver Shadow project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "puzzle-platformer, with a level editor that proves its levels")
set(CPACK_PACKAGE_DESCRIPTION [[
The game, its levels, the editor, and the command line `weaver`, which checks,
replays and solves levels without a display. The game is also there as one web
page, and any level or pack can be exported as one.]])
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

# dpkg-shlibdeps sees only what is linked. These are loaded at run time.
set(loaded_at_run_time
    libqt6gui6          # the xcb and offscreen platforms, and xcb's GLX and EGL integrations
    qt6-qpa-plugins     # the same, in the releases that keep them apart
    libqt6multimedia6   # the media back end
    libgl1-mesa-dri     # an OpenGL driver
    fonts-dejavu-core)  # a font with the arrows and marks that the interface uses
list(JOIN loaded_at_run_time ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, shared-mime-info, desktop-file-utils, hicolor-icon-theme")

include(CPack)
