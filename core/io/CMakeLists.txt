huisu_library(io SOURCES error.cpp files.cpp text.cpp LINKS Qt6::Core tl::expected)
