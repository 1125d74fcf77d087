huisu_library(ui_widgets MOC
    SOURCES actions.cpp appearance.cpp banner.cpp controls.cpp icons.cpp path_field.cpp
    LINKS huisu_ui_board Qt6::Svg)
qt_add_resources(huisu_ui_widgets look PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES
    ${PROJECT_SOURCE_DIR}/resources/icons/actions.svg
    ${PROJECT_SOURCE_DIR}/resources/icons/tick.svg
    ${PROJECT_SOURCE_DIR}/resources/style.qss)
