huisu_test(window_explorer QT SOURCES explorer_test.cpp LINKS huisu_window_support)
huisu_test(window_files QT SOURCES files_test.cpp LINKS huisu_window_support)
huisu_test(window_play QT SOURCES play_test.cpp LINKS huisu_window_support)
huisu_test(window_random_use QT THREADS SOURCES random_use_test.cpp LINKS huisu_window_support)
