# What `cmake --install` puts in place, and the Debian package made of it. Examples, icons and the Z80 engines are
# inside the programs.
include(GNUInstallDirs)

install(TARGETS lutin lutin-cli)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/lutin)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/lutin)
if(NOT UNIX OR APPLE)
    return()
endif()

install(FILES copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/lutin)
install(FILES lutin.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES lutin.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES org.lutin.lutin.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ../icons/lutin.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES lutin.1 lutin-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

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
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libqt6svg6")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libsdl2-2.0-0)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "openmsx, cbios")
include(CPack)
