huisu_library(cryptarithm
    SOURCES
        arithmetic.cpp
        columns.cpp
        deduction.cpp
        detection.cpp
        equation_reader.cpp
        examples.cpp
        faults.cpp
        game.cpp
        json.cpp
        kind.cpp
        least_squares.cpp
        model.cpp
        narrator.cpp
        other_operations.cpp
        picture.cpp
        puzzle.cpp
        reader.cpp
        replay.cpp
        rows.cpp
        spelling.cpp
        spread.cpp
        sum.cpp
        techniques.cpp
        whole_sum.cpp
        writer.cpp
    LINKS huisu_puzzle
)
# Fused multiply-adds round differently, which would change the order of choices from one processor to another.
target_compile_options(huisu_cryptarithm PRIVATE -ffp-contract=off)
