# All code that needs POSIX is in this folder.
huisu_library(platform SOURCES confinement.cpp terminal.cpp LINKS Qt6::Core)
