huisu_library(runner MOC SOURCES batch.cpp job.cpp mailbox.cpp LINKS huisu_puzzle)
