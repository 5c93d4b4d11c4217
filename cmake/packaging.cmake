include(GNUInstallDirs)

set(packaging ${PROJECT_SOURCE_DIR}/resources/packaging)
set(data ${CMAKE_INSTALL_DATADIR})

install(TARGETS prdesk)
install(FILES ${packaging}/prdesk.desktop DESTINATION ${data}/applications)
install(FILES ${packaging}/io.github.prdesk.prdesk.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ${packaging}/prdesk.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${packaging}/completion.bash DESTINATION ${data}/bash-completion/completions RENAME prdesk)
install(FILES ${packaging}/completion.zsh DESTINATION ${data}/zsh/vendor-completions RENAME _prdesk)
install(FILES resources/icons/prdesk.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
# Built into the program; these copies are for reading, when writing a profile.
install(DIRECTORY resources/profiles DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The prdesk maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Shows whose turn each pull request is, its open review threads, and the tests
and benchmarks that it broke. Labels in batches, and drafts release notes.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these as plug-ins, so linking does not show them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6sql6-sqlite, qt6-qpa-plugins, ca-certificates")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter, fonts-noto-cjk, git, qt6-translations-l10n, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "gh, gnome-keyring | kwalletmanager")
include(CPack)
