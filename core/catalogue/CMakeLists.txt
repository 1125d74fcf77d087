huisu_library(catalogue SOURCES catalogue.cpp lesson.cpp source.cpp LINKS
    huisu_cryptarithm
    huisu_puzzle
    huisu_mayan
    huisu_sudoku
)

huisu_library(examiners SOURCES examiners.cpp LINKS
    huisu_catalogue
    huisu_cryptarithm_examiner
    huisu_mayan_examiner
    huisu_sudoku_examiner
)
