huisu_library(ui_board MOC
    SOURCES accessible_board.cpp board_view.cpp drawing.cpp language.cpp painter.cpp puzzle_ui.cpp theme.cpp
    LINKS huisu_puzzle Qt6::Widgets)
