# What `cmake --install` puts where, and the Debian package of it.

# These folders are fixed: the programs find their levels at ../share/weaver-shadow/levels, wherever they are.
install(TARGETS weaver weaver-editor weaver-shadow RUNTIME DESTINATION bin)
install(DIRECTORY levels DESTINATION share/weaver-shadow)
install(DIRECTORY resources/schema DESTINATION share/weaver-shadow)
install(FILES README.md DESTINATION share/doc/weaver-shadow)
install(FILES resources/desktop/copyright DESTINATION share/doc/weaver-shadow)
install(DIRECTORY docs DESTINATION share/doc/weaver-shadow)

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
replays and solves levels without a display.]])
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
