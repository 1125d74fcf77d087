# With clang and -DHUISU_FUZZ=ON this is a libFuzzer program; see docs/architecture.md. Otherwise the same
# target is fed seeded mutations of the examples, as a quick test.
if(HUISU_FUZZ)
    add_executable(fuzz_readers readers_target.cpp)
    huisu_configure(fuzz_readers)
    target_link_libraries(fuzz_readers PRIVATE huisu_catalogue)
    target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
else()
    huisu_test(mutated_input SOURCES mutation_test.cpp readers_target.cpp LINKS huisu_catalogue)
endif()
