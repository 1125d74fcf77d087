huisu_test(cli SOURCES solve_command_test.cpp LINKS huisu_io)
target_compile_definitions(test_cli PRIVATE HUISU_PROGRAMS="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
add_dependencies(test_cli huisu huisu-cli)
