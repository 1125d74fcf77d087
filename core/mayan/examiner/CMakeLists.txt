huisu_library(mayan_examiner SOURCES checker.cpp drafter.cpp mistakes.cpp rewind.cpp simpler.cpp LINKS huisu_judge huisu_mayan)
