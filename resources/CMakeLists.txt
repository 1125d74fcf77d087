# What the desktop, man and the shell need to know of the programs.
function(huisu_install_data folder)
    install(FILES ${ARGN} DESTINATION ${folder} COMPONENT programs)
endfunction()

huisu_install_data(${CMAKE_INSTALL_DATADIR}/applications desktop/huisu.desktop)
huisu_install_data(${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps icons/huisu.svg)
huisu_install_data(${CMAKE_INSTALL_DATADIR}/metainfo desktop/local.huisu.huisu.metainfo.xml)
huisu_install_data(${CMAKE_INSTALL_DATADIR}/mime/packages desktop/huisu.xml)
huisu_install_data(${CMAKE_INSTALL_MANDIR}/man1 man/huisu.1 man/huisu-cli.1)
huisu_install_data(${CMAKE_INSTALL_DATADIR}/bash-completion/completions completion/huisu)
huisu_install_data(${CMAKE_INSTALL_DATADIR}/bash-completion/completions completion/huisu RENAME huisu-cli)
huisu_install_data(${CMAKE_INSTALL_DATADIR}/doc/huisu ${PROJECT_SOURCE_DIR}/LICENSE RENAME copyright)

include(debian/package.cmake)
