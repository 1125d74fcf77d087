huisu_library(window_support SOURCES test_window.cpp LINKS huisu_ui_shell Qt6::Test)
