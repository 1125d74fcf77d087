huisu_library(mayan
    SOURCES examples.cpp game.cpp json.cpp kind.cpp model.cpp narrator.cpp prospect.cpp puzzle.cpp reader.cpp
        rules.cpp scenes.cpp sections.cpp
    LINKS huisu_puzzle)
