huisu_library(catalogue SOURCES catalogue.cpp LINKS
    huisu_puzzle
)
