# The searches are too slow to test without optimisation, and the rest builds much faster without it.
add_compile_options($<$<CONFIG:Dev>:-O2>)

add_subdirectory(search)
add_subdirectory(io)
add_subdirectory(language)
add_subdirectory(platform)
add_subdirectory(puzzle)
add_subdirectory(runner)
add_subdirectory(mayan)
add_subdirectory(cryptarithm)
add_subdirectory(sudoku)
add_subdirectory(catalogue)
