huisu_library(ui_sudoku MOC
    SOURCES editor.cpp grid_paint.cpp keypad.cpp look.cpp painter.cpp play_board.cpp scoreboard_paint.cpp ui.cpp
    LINKS huisu_sudoku huisu_ui_widgets)
