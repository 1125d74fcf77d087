huisu_library(ui_workspace MOC SOURCES document.cpp recovery.cpp stage.cpp status.cpp workspace.cpp
    LINKS huisu_ui_play huisu_ui_playback)
