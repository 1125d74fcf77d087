huisu_library(ui_tree MOC SOURCES tree_layout.cpp tree_painter.cpp tree_panel.cpp tree_view.cpp LINKS huisu_ui_playback)
