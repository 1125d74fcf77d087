add_subdirectory(board)
add_subdirectory(mayan)
add_subdirectory(catalogue)
add_subdirectory(export)
