add_executable(contestant contestant/cryptarithm.cpp contestant/main.cpp contestant/mayan.cpp contestant/sudoku.cpp)
huisu_configure(contestant)
target_compile_options(contestant PRIVATE -O2)
set_target_properties(contestant PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

huisu_test(judge
    SOURCES checker_test.cpp command_line_test.cpp generator_test.cpp program_test.cpp stress_test.cpp
    LINKS huisu_examiners)
huisu_test(judge_dialogs QT THREADS SOURCES dialogs_test.cpp LINKS huisu_ui_judge)
foreach(test test_judge test_judge_dialogs)
    target_compile_definitions(${test} PRIVATE CONTESTANT="$<TARGET_FILE:contestant>" HUISU_CLI="$<TARGET_FILE:huisu-cli>")
    add_dependencies(${test} contestant huisu-cli)
endforeach()
