huisu_test(core THREADS
    SOURCES explorer_test.cpp files_test.cpp lesson_test.cpp runner_test.cpp solve_test.cpp text_test.cpp
    LINKS huisu_catalogue huisu_queens huisu_runner Qt6::Test)
