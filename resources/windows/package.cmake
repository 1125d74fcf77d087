# `cpack` makes a ZIP that runs where it is unpacked, and an installer.
huisu_bundle(LIBRARIES_TO . PLUGINS_TO plugins
    PLUGINS QWindowsIntegrationPlugin
    LIBRARIES_FROM ${QT6_INSTALL_PREFIX}/bin ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES})

set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_PACKAGE_FILE_NAME huisu-${PROJECT_VERSION}-windows)
set(CPACK_PACKAGE_VENDOR "The Huisu authors")
set(CPACK_PACKAGE_INSTALL_DIRECTORY Huisu)
set(CPACK_PACKAGE_INSTALL_REGISTRY_KEY Huisu)
set(CPACK_PACKAGE_EXECUTABLES huisu Huisu)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)

set(CPACK_NSIS_DEFINES "Target amd64-unicode")
set(CPACK_NSIS_EXECUTABLES_DIRECTORY .)
set(CPACK_NSIS_INSTALL_ROOT $PROGRAMFILES64)
set(CPACK_NSIS_INSTALLED_ICON_NAME huisu.exe)
set(CPACK_NSIS_MUI_ICON ${CMAKE_CURRENT_LIST_DIR}/huisu.ico)
set(CPACK_NSIS_MUI_UNIICON ${CMAKE_CURRENT_LIST_DIR}/huisu.ico)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(tell_explorer "System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'")
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
    WriteRegStr SHCTX "Software\Classes\.huisu" "" "Huisu.Document"
    WriteRegStr SHCTX "Software\Classes\Huisu.Document" "" "Huisu"
    WriteRegStr SHCTX "Software\Classes\Huisu.Document\DefaultIcon" "" "$INSTDIR\huisu.exe,0"
    WriteRegStr SHCTX "Software\Classes\Huisu.Document\shell\open\command" "" '"$INSTDIR\huisu.exe" "%1"'
]])
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
    DeleteRegKey SHCTX "Software\Classes\.huisu"
    DeleteRegKey SHCTX "Software\Classes\Huisu.Document"
]])
string(APPEND CPACK_NSIS_EXTRA_INSTALL_COMMANDS ${tell_explorer})
string(APPEND CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS ${tell_explorer})
