huisu_test(sudoku
    SOURCES contract_test.cpp game_test.cpp naive.cpp narration_test.cpp reader_test.cpp search_test.cpp
    LINKS huisu_sudoku huisu_contract)
set_source_files_properties(naive.cpp PROPERTIES COMPILE_OPTIONS -O2)
huisu_test(sudoku_window QT SOURCES window_test.cpp LINKS huisu_window_support)
