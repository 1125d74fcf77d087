huisu_library(judge
    SOURCES
        case.cpp deadline.cpp diagnosis.cpp folder.cpp generator.cpp judgement.cpp lookup.cpp
        program.cpp shrinker.cpp stress.cpp suite.cpp
    LINKS huisu_platform huisu_puzzle)
