huisu_library(ui_mayan MOC
    SOURCES block.cpp colour_picker.cpp editor.cpp marks.cpp painter.cpp play_board.cpp rules_form.cpp ui.cpp
    LINKS huisu_mayan huisu_ui_widgets)
