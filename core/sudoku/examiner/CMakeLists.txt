huisu_library(sudoku_examiner SOURCES checker.cpp completer.cpp drafter.cpp mistakes.cpp simpler.cpp LINKS huisu_judge huisu_sudoku)
