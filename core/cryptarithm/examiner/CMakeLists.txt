huisu_library(cryptarithm_examiner SOURCES checker.cpp digit_rows.cpp drafter.cpp mistakes.cpp simpler.cpp LINKS huisu_cryptarithm huisu_judge)
