huisu_library(explore SOURCES cursor.cpp destination.cpp explorer.cpp overview.cpp LINKS huisu_puzzle)
