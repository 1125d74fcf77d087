huisu_library(puzzle SOURCES kind.cpp options.cpp puzzle.cpp report.cpp scene.cpp LINKS huisu_io huisu_search)
