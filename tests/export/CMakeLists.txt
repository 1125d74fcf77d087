huisu_test(export
    SOURCES command_test.cpp dialog_test.cpp search_test.cpp solution_test.cpp workbench.cpp
    LINKS huisu_app_export Qt6::Test)
