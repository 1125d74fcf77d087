huisu_library(runner MOC SOURCES batch.cpp comparison.cpp job.cpp mailbox.cpp search_runner.cpp
    LINKS huisu_explore)
