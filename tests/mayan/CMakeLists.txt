huisu_test(mayan THREADS
    SOURCES failed_table_test.cpp game_test.cpp naive.cpp narration_test.cpp reader_test.cpp search_test.cpp
    LINKS huisu_mayan huisu_contract)
set_source_files_properties(naive.cpp PROPERTIES COMPILE_OPTIONS -O2)
huisu_test(mayan_window QT SOURCES window_test.cpp LINKS huisu_window_support)
