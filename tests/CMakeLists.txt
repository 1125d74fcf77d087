find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)

add_custom_target(thread_tests)

# huisu_test(NAME [QT] [THREADS] SOURCES ... LINKS ...) makes the test program test_NAME.
# It is a GoogleTest program, or with QT a Qt Test one that needs no display.
# THREADS has it run under ThreadSanitizer too.
function(huisu_test name)
    cmake_parse_arguments(arg "QT;THREADS" "" "SOURCES;LINKS" ${ARGN})
    add_executable(test_${name} ${arg_SOURCES})
    huisu_configure(test_${name})
    set_target_properties(test_${name} PROPERTIES AUTOMOC ${arg_QT})
    target_link_libraries(test_${name} PRIVATE ${arg_LINKS} $<IF:$<BOOL:${arg_QT}>,Qt6::Test,GTest::gtest_main>)
    target_compile_definitions(test_${name} PRIVATE HUISU_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    # Tests gain little from full optimisation, and take twice as long to build with it.
    target_compile_options(test_${name} PRIVATE $<$<CONFIG:Release>:-O1>)
    add_test(NAME ${name} COMMAND test_${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=en")
    if(arg_THREADS)
        set_tests_properties(${name} PROPERTIES LABELS threads)
        add_dependencies(thread_tests test_${name})
    endif()
endfunction()

add_subdirectory(support)
add_subdirectory(contract)
add_subdirectory(cryptarithm)
add_subdirectory(mayan)
add_subdirectory(queens)
add_subdirectory(sudoku)
add_subdirectory(api)
add_subdirectory(export)
add_subdirectory(core)
add_subdirectory(cli)
add_subdirectory(fuzz)
add_subdirectory(window)
add_subdirectory(judge)
add_subdirectory(bench)
