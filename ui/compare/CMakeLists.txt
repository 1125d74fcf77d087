huisu_library(ui_compare MOC SOURCES compare_dialog.cpp race_dialog.cpp LINKS huisu_ui_playback)
