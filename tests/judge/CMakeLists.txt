add_executable(contestant contestant/cryptarithm.cpp contestant/main.cpp contestant/mayan.cpp contestant/sudoku.cpp)
huisu_configure(contestant)
# It stands in for a user's program and is started thousands of times, so the sanitizers leave it alone.
target_compile_options(contestant PRIVATE -O2 -fno-sanitize=all)
target_link_options(contestant PRIVATE -fno-sanitize=all)
set_target_properties(contestant PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

huisu_test(judge
    SOURCES checker_test.cpp command_line_test.cpp generator_test.cpp program_test.cpp stress_test.cpp
    LINKS huisu_examiners)
# A fork takes as long as the memory is large, and AddressSanitizer would hold on to 256 MB of freed blocks.
set_property(TEST judge APPEND PROPERTY ENVIRONMENT ASAN_OPTIONS=quarantine_size_mb=8)
huisu_test(judge_dialogs QT THREADS SOURCES dialogs_test.cpp LINKS huisu_ui_judge)
foreach(test test_judge test_judge_dialogs)
    target_compile_definitions(${test} PRIVATE CONTESTANT="$<TARGET_FILE:contestant>" HUISU_CLI="$<TARGET_FILE:huisu-cli>")
    add_dependencies(${test} contestant huisu-cli)
endforeach()
