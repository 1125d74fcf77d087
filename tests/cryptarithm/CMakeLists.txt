huisu_library(test_sums SOURCES sums.cpp LINKS huisu_cryptarithm)
huisu_test(cryptarithm
    SOURCES naive.cpp reader_test.cpp search_test.cpp telling_test.cpp
    LINKS huisu_test_sums huisu_contract
)
huisu_test(cryptarithm_boards QT SOURCES boards_test.cpp LINKS huisu_test_sums huisu_ui_cryptarithm)
huisu_test(cryptarithm_window QT SOURCES window_test.cpp LINKS huisu_window_support)
