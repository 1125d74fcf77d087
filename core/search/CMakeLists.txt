huisu_library(search SOURCES failed_table.cpp processor.cpp slicer.cpp LINKS Threads::Threads)
