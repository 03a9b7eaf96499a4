include(GNUInstallDirs)

add_subdirectory(layouts)

install(TARGETS hexform hexform-cli)

if(UNIX AND NOT APPLE)
  set(id org.hexform.Hexform)
  set(icons ${CMAKE_INSTALL_DATADIR}/icons/hicolor)
  install(FILES linux/${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES linux/${id}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
  install(FILES linux/${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
  install(FILES linux/hexform.1 linux/hexform-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(DIRECTORY ../docs/ DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/hexform)
  install(FILES ../icons/hexform.svg DESTINATION ${icons}/scalable/apps RENAME ${id}.svg)
  foreach(size 16 24 32 48 64 128 256)
    install(FILES ../icons/hexform-${size}.png DESTINATION ${icons}/${size}x${size}/apps RENAME ${id}.png)
  endforeach()

  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_NAME hexform)
  set(CPACK_PACKAGE_CONTACT "The Hexform maintainers")
  set(CPACK_PACKAGE_DESCRIPTION "Shows the assets of HIP/HOP archives and Oni levels as fields beside their bytes,
with undo, and saves them without changing any other byte.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION editors)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  # What is loaded while running, which dpkg-shlibdeps cannot see, and the triggers that register file types.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, desktop-file-utils, shared-mime-info")
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "hicolor-icon-theme, fonts-dejavu-core")
  set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
  include(CPack)
endif()
