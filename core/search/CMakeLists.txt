huisu_library(search SOURCES processor.cpp slicer.cpp LINKS Threads::Threads)
