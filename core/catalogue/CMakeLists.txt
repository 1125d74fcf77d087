huisu_library(catalogue SOURCES catalogue.cpp lesson.cpp source.cpp LINKS
    huisu_cryptarithm
    huisu_puzzle
    huisu_mayan
    huisu_sudoku
)
