huisu_library(ui_playback MOC
    SOURCES answer.cpp answer_panel.cpp bookmarks_panel.cpp code_panel.cpp player.cpp speed_control.cpp
        techniques_panel.cpp timeline.cpp transport.cpp
    LINKS huisu_runner huisu_ui_catalogue huisu_ui_widgets)
