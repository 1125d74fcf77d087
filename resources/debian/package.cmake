# `cpack` in the build folder makes a .deb of the programs.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME huisu)
set(CPACK_PACKAGE_CONTACT "Huisu maintainers <maintainers@users.noreply.huisu.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "watch a backtracking search solve a puzzle")
set(CPACK_PACKAGE_DESCRIPTION "\
Huisu solves Mayan boards, cryptarithms and target sudokus, and shows the
search step by step with its tree and the reason for every cut. It exports
solutions, and checks and stress-tests other solvers.")
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/policy.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps sees neither typefaces nor plugins. Before Qt 6.7 those for SVG came with its library.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-dejavu-core, qt6-qpa-plugins, qt6-wayland, qt6-svg-plugins | libqt6svg6 (<< 6.7)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-wqy-microhei, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "g++, fcitx5-frontend-qt6")
