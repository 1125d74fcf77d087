find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)

add_custom_target(thread_tests)

# Tests gain little from optimisation, and take twice as long to build with much of it.
huisu_profile(test OPTIONS $<$<CONFIG:Release>:-O1> HEADERS ${HUISU_CORE_HEADERS} <QProcess> <QTemporaryDir> <gtest/gtest.h>
    LINKS Qt6::Core tl::expected GTest::gtest)

set(places HUISU_SOURCE_DIR="${PROJECT_SOURCE_DIR}" HUISU_PROGRAMS="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
    CONTESTANT="$<TARGET_FILE:contestant>")

# huisu_test(NAME [QT] [THREADS] FILES ... LINKS ...) makes the test program test_NAME.
# It is a GoogleTest program, or with QT a Qt Test one that needs no display.
# THREADS has it run under ThreadSanitizer too.
function(huisu_test name)
    cmake_parse_arguments(arg "QT;THREADS" "" "FILES;LINKS" ${ARGN})
    add_executable(test_${name})
    if(arg_QT)
        huisu_sources(test_${name} PROFILE ui MOC FILES ${arg_FILES} LINKS ${arg_LINKS} Qt6::Test)
    else()
        huisu_sources(test_${name} PROFILE test FILES ${arg_FILES} LINKS ${arg_LINKS} GTest::gtest_main)
    endif()
    target_compile_definitions(test_${name} PRIVATE ${places})
    add_test(NAME ${name} COMMAND test_${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=en")
    if(WIN32 AND (arg_QT OR name STREQUAL export))
        # Off screen, Qt finds no typefaces there. On the screen, windows would take the focus from each other.
        set_tests_properties(${name} PROPERTIES RESOURCE_LOCK screen
            ENVIRONMENT "QT_FORCE_STDERR_LOGGING=1;LC_ALL=C.UTF-8;LANGUAGE=en")
    endif()
    if(arg_THREADS)
        set_tests_properties(${name} PROPERTIES LABELS threads)
        add_dependencies(thread_tests test_${name})
    endif()
endfunction()

# What several tests use.

# An object library, since the linker would drop the self-registering tests from a static one.
add_library(huisu_contract_suite OBJECT)
huisu_sources(huisu_contract_suite PROFILE test FILES core/contract/*.cpp LINKS huisu_runner)
huisu_library(queens PROFILE core FILES core/puzzles/queens/queens.cpp LINKS huisu_contract)
huisu_library(test_sums PROFILE core FILES core/puzzles/cryptarithm/formulas.cpp core/puzzles/cryptarithm/sums.cpp LINKS huisu_cryptarithm)
huisu_library(window_support PROFILE ui MOC FILES support/*.cpp LINKS huisu_ui_window Qt6::Test)

# It stands in for a user's program and is started thousands of times, so the sanitizers leave it alone.
add_executable(contestant)
huisu_sources(contestant FILES core/judge/contestant/*.cpp)
target_compile_options(contestant PRIVATE -O2 -fno-sanitize=all)
target_link_options(contestant PRIVATE -fno-sanitize=all $<$<PLATFORM_ID:Windows>:-static>)
set_target_properties(contestant PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# The tests have Huisu compile these. Here they are compiled only for the warnings.
add_library(followed_programs OBJECT)
huisu_sources(followed_programs FILES core/trace/programs/*.cpp)
set_target_properties(followed_programs PROPERTIES UNITY_BUILD OFF)

# core

huisu_test(core THREADS
    FILES core/documents/*.cpp core/explore/*.cpp core/io/*.cpp core/runner/*.cpp core/search/*.cpp
    LINKS huisu_documents huisu_queens huisu_runner)
huisu_test(workspace THREADS FILES core/language/*.cpp core/workspace/*.cpp LINKS huisu_workspace huisu_language)
huisu_test(lessons FILES core/lessons/*.cpp LINKS huisu_lessons)
huisu_test(api FILES core/api/*.cpp LINKS huisu_api)
huisu_test(judge FILES core/judge/*.cpp LINKS huisu_documents huisu_judge)
huisu_test(trace FILES core/trace/*.cpp LINKS huisu_documents huisu_explore huisu_trace)
# A fork takes as long as the memory is large, and AddressSanitizer would hold on to 256 MB of freed blocks.
set_property(TEST judge trace APPEND PROPERTY ENVIRONMENT ASAN_OPTIONS=quarantine_size_mb=8)

huisu_test(queens THREADS FILES core/puzzles/queens/*_test.cpp LINKS huisu_queens huisu_contract_suite)
foreach(name ${HUISU_PUZZLES})
    huisu_search_library(naive_${name} FILES core/puzzles/${name}/naive.cpp)
    huisu_library(subjects_${name} PROFILE core FILES core/puzzles/${name}/subjects.cpp
        LINKS huisu_${name} huisu_naive_${name})
    huisu_test(${name} THREADS FILES core/puzzles/${name}/*_test.cpp
        LINKS huisu_documents huisu_subjects_${name} huisu_contract_suite)
endforeach()
target_link_libraries(huisu_subjects_cryptarithm PUBLIC huisu_test_sums)

# With clang and -DHUISU_FUZZ=ON the target is a libFuzzer program. Otherwise it is fed seeded mutations of the
# examples, as a quick test.
if(HUISU_FUZZ)
    add_executable(fuzz_readers)
    huisu_sources(fuzz_readers FILES core/documents/fuzz/readers_target.cpp LINKS huisu_documents)
    target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
else()
    huisu_test(mutated_input FILES core/documents/fuzz/*.cpp LINKS huisu_documents)
endif()

# ui

foreach(name ${HUISU_PUZZLES})
    huisu_test(${name}_window QT FILES ui/puzzles/${name}/window_test.cpp LINKS huisu_window_support)
endforeach()
huisu_test(cryptarithm_boards QT FILES ui/puzzles/cryptarithm/boards_test.cpp
    LINKS huisu_test_sums huisu_ui_cryptarithm)
foreach(name answer appearance compare files play reading watch)
    huisu_test(window_${name} QT FILES ui/window/${name}_test.cpp LINKS huisu_window_support)
endforeach()
huisu_test(window_lesson QT THREADS FILES ui/lesson/*.cpp LINKS huisu_window_support)
huisu_test(window_program QT THREADS FILES ui/program/*.cpp LINKS huisu_window_support)
huisu_test(window_random_use QT THREADS FILES ui/window/random_use_test.cpp LINKS huisu_window_support)
huisu_test(tree QT FILES ui/tree/*.cpp LINKS huisu_ui_tree)
huisu_test(tools QT THREADS FILES ui/tools/*.cpp LINKS huisu_ui_tools)
huisu_test(export_dialog QT FILES ui/export/dialog_test.cpp LINKS huisu_ui_export)
huisu_test(export
    FILES app/export_command_test.cpp ui/export/lesson_test.cpp ui/export/search_test.cpp ui/export/solution_test.cpp
        ui/export/workbench.cpp
    LINKS huisu_app_export)

# app

huisu_test(commands FILES app/judge_commands_test.cpp app/solve_command_test.cpp LINKS huisu_documents huisu_judge)

# release

huisu_test(release FILES release/*.cpp)
foreach(header released current)
    add_executable(test_${header}_header)
    huisu_sources(test_${header}_header FILES release/header/*.cpp LINKS huisu_api GTest::gtest_main)
    set_target_properties(test_${header}_header PROPERTIES CXX_STANDARD 17)
    add_test(NAME ${header}_header COMMAND test_${header}_header)
endforeach()
target_include_directories(test_released_header PRIVATE release/header)
target_include_directories(test_current_header PRIVATE ${PROJECT_SOURCE_DIR}/core/api)

set_property(TEST commands judge release trace window_program APPEND PROPERTY LABELS compiler)
# The longest start first, so that none is left to run alone at the end.
set_property(TEST judge trace window_program PROPERTY COST 1000)
foreach(test commands judge release window_play window_program)
    add_dependencies(test_${test} contestant huisu-cli)
endforeach()
add_dependencies(test_commands huisu)
add_dependencies(test_release huisu)

# The benchmarks are built with the tests and never run by them. docs/performance.md has their commands.
function(huisu_benchmark name)
    add_executable(bench_${name})
    huisu_sources(bench_${name} ${ARGN})
endfunction()

huisu_benchmark(solvers PROFILE core FILES bench/packs.cpp bench/race.cpp bench/solvers_bench.cpp
    LINKS huisu_app_common huisu_test_sums)
add_dependencies(bench_solvers huisu-cli)
list(TRANSFORM HUISU_PUZZLES PREPEND huisu_subjects_ OUTPUT_VARIABLE subjects)
huisu_benchmark(exactness PROFILE core FILES bench/exactness_bench.cpp LINKS huisu_app_common ${subjects})
huisu_benchmark(window PROFILE ui FILES bench/window_bench.cpp LINKS huisu_app_common huisu_window_support)
huisu_benchmark(program PROFILE ui FILES bench/program_bench.cpp LINKS huisu_app_common huisu_window_support)
target_compile_definitions(bench_program PRIVATE ${places})
huisu_benchmark(stress PROFILE core FILES bench/stress_bench.cpp LINKS huisu_documents huisu_judge)
target_compile_definitions(bench_stress PRIVATE ${places})
huisu_benchmark(exports PROFILE ui FILES bench/exports_bench.cpp LINKS huisu_ui_export)
