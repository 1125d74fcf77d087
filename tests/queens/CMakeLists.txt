huisu_library(queens SOURCES queens.cpp LINKS huisu_puzzle)
huisu_test(queens THREADS SOURCES queens_test.cpp LINKS huisu_queens huisu_contract)
