# The benchmarks are built with the tests and never run by them. docs/performance.md has their commands.
function(huisu_benchmark name)
    cmake_parse_arguments(arg "" "" "SOURCES;LINKS" ${ARGN})
    add_executable(bench_${name} ${arg_SOURCES})
    huisu_configure(bench_${name})
    target_compile_options(bench_${name} PRIVATE $<$<CONFIG:Release>:-O1>)
    target_link_libraries(bench_${name} PRIVATE ${arg_LINKS})
endfunction()

huisu_benchmark(solvers SOURCES packs.cpp race.cpp solvers_bench.cpp
    LINKS huisu_app_common huisu_runner huisu_test_sums)
add_dependencies(bench_solvers huisu-cli)
huisu_benchmark(window SOURCES window_bench.cpp LINKS huisu_app_common huisu_window_support)
huisu_benchmark(stress SOURCES stress_bench.cpp LINKS huisu_examiners)
