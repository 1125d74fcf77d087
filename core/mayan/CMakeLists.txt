huisu_library(mayan
    SOURCES examples.cpp game.cpp json.cpp kind.cpp model.cpp narrator.cpp prospect.cpp puzzle.cpp reader.cpp
        recent_failures.cpp rules.cpp scenes.cpp sections.cpp
    LINKS huisu_puzzle)
# Pairing up scalar stores and reading them back as vectors stalls the search's hottest code.
target_compile_options(huisu_mayan PRIVATE -fno-tree-slp-vectorize)
