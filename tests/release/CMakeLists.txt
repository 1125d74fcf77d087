huisu_test(release SOURCES calls_test.cpp LINKS Qt6::Core)
target_compile_definitions(test_release PRIVATE HUISU_PROGRAMS="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
add_dependencies(test_release huisu huisu-cli)

huisu_test(released_header SOURCES header/program_test.cpp LINKS huisu_api)
target_include_directories(test_released_header PRIVATE header)
huisu_test(current_header SOURCES header/program_test.cpp LINKS huisu_api)
target_include_directories(test_current_header PRIVATE ${PROJECT_SOURCE_DIR}/core/api)
set_target_properties(test_released_header test_current_header PROPERTIES CXX_STANDARD 17)
