huisu_library(sudoku
    SOURCES answer.cpp blocks.cpp diagnosis.cpp examples.cpp game.cpp grid.cpp kind.cpp line_scan.cpp model.cpp
            narrator.cpp picture.cpp puzzle.cpp reader.cpp techniques.cpp words.cpp
    LINKS huisu_puzzle)
