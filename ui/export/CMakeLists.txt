find_package(PkgConfig REQUIRED)
pkg_check_modules(cgif REQUIRED IMPORTED_TARGET GLOBAL cgif)

huisu_library(ui_export MOC
    SOURCES
        animation.cpp destination_field.cpp export.cpp export_dialog.cpp figure.cpp formats.cpp gif.cpp handout.cpp
        options_bar.cpp palette.cpp preview_pane.cpp previews.cpp request.cpp sheet.cpp steps.cpp svg.cpp
        tree_outline.cpp tree_sheet.cpp web_page.cpp
    LINKS huisu_runner huisu_ui_catalogue huisu_ui_tree huisu_ui_widgets PkgConfig::cgif Qt6::PrintSupport Qt6::Svg)
qt_add_resources(huisu_ui_export web_page PREFIX /export FILES web_page.html)
