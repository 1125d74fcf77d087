huisu_library(ui_catalogue SOURCES catalogue.cpp LINKS
    huisu_catalogue
    huisu_ui_board
    huisu_ui_mayan
    huisu_ui_sudoku
    huisu_ui_cryptarithm
)
