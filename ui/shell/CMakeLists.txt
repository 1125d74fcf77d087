huisu_library(ui_shell MOC
    SOURCES
        file_commands.cpp gallery.cpp help.cpp main_window.cpp menus.cpp panels.cpp preferences.cpp
        puzzle_picker.cpp tool_commands.cpp
    LINKS huisu_translations huisu_ui_compare huisu_ui_export huisu_ui_judge huisu_ui_tree huisu_ui_workspace)
qt_add_resources(huisu_ui_shell logo PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES
    ${PROJECT_SOURCE_DIR}/resources/icons/huisu.svg)
