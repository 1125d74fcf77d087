huisu_library(ui_cryptarithm MOC
    SOURCES
        canvas.cpp
        draft.cpp
        editor.cpp
        editor_tools.cpp
        layout.cpp
        paint_cards.cpp
        paint_sum.cpp
        painter.cpp
        play_board.cpp
        ui.cpp
    LINKS huisu_cryptarithm huisu_ui_widgets
)
