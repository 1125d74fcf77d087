huisu_library(ui_play MOC SOURCES play_panel.cpp play_session.cpp LINKS huisu_runner huisu_ui_widgets)
