add_subdirectory(board)
add_subdirectory(catalogue)
add_subdirectory(export)
