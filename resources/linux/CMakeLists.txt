# What `cmake --install` puts in place, and the Debian package made of it. Examples, icons and the Z80 engines are
# inside the programs.
include(GNUInstallDirs)

install(TARGETS lutin lutin-cli)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md ${PROJECT_SOURCE_DIR}/LICENSE
    DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/lutin)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/lutin)
if(NOT UNIX OR APPLE)
    return()
endif()

install(FILES copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/lutin)
install(FILES lutin.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES lutin.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES org.lutin.lutin.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ../icons/lutin.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
foreach(page lutin.1 lutin-cli.1)
    set(packed ${CMAKE_CURRENT_BINARY_DIR}/${page}.gz)
    install(CODE "execute_process(COMMAND gzip -9n INPUT_FILE \"${CMAKE_CURRENT_SOURCE_DIR}/${page}\"
        OUTPUT_FILE \"${packed}\" COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES ${packed} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME lutin)
set(CPACK_PACKAGE_CONTACT "The Lutin developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor for Amstrad CPC and MSX1 games")
set(CPACK_PACKAGE_DESCRIPTION "Draw sprites and tiles, lay out levels and play them, then export assembler\ntables, or a disc or ROM that boots.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded while the editor runs, so the linker's list does not have them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libsdl2-2.0-0, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "openmsx, cbios, qt6-wayland, fonts-ipafont-gothic | fonts-noto-cjk")
include(CPack)
