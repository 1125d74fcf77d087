# `cpack` makes an archive that holds everything but the C library. docs/installing.md says how it is built.
set(wayland QWaylandIntegrationPlugin QWaylandXdgShellIntegrationPlugin QWaylandBradientDecorationPlugin)
find_package(Qt6 REQUIRED COMPONENTS WaylandClient)

# conda has no cgif, and the system's needs only an old C library. It is linked from a folder of its own, since the
# linker would take any other library from the system's folder too.
get_target_property(system_cgif PkgConfig::cgif INTERFACE_LINK_LIBRARIES)
file(COPY ${system_cgif} DESTINATION cgif FOLLOW_SYMLINK_CHAIN)
set_target_properties(PkgConfig::cgif PROPERTIES INTERFACE_LINK_LIBRARIES ${CMAKE_CURRENT_BINARY_DIR}/cgif/libcgif.so)
file(REAL_PATH ${system_cgif} cgif)

# The plugins look for their libraries three folders up.
huisu_bundle(LIBRARIES_TO lib PLUGINS_TO lib/qt6/plugins
    PLUGINS QXcbIntegrationPlugin QOffscreenIntegrationPlugin ${wayland} QCupsPrinterSupportPlugin
        QComposePlatformInputContextPlugin QIbusPlatformInputContextPlugin
    LIBRARIES_FROM ${QT6_INSTALL_PREFIX}/lib
    LIBRARIES ${cgif}
    FONTS DejaVuSans.ttf DejaVuSans-Bold.ttf DejaVuSansMono.ttf wqy-microhei.ttc)
# Unlike a RUNPATH, an RPATH wins over the user's LD_LIBRARY_PATH.
set_target_properties(huisu huisu-cli PROPERTIES INSTALL_RPATH $ORIGIN/../lib INSTALL_RPATH_USE_LINK_PATH OFF)
foreach(program huisu huisu-cli)
    target_link_options(${program} PRIVATE LINKER:--disable-new-dtags)
    install(PROGRAMS ${CMAKE_CURRENT_LIST_DIR}/launcher DESTINATION . RENAME ${program} COMPONENT programs)
endforeach()
huisu_install_data(fonts ${CMAKE_CURRENT_LIST_DIR}/fonts.conf)

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_FILE_NAME huisu-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
