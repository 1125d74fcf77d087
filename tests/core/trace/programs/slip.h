#pragma once

// The programs of this folder are written as contestants write them, each in another style. A test gives one
// a slip by defining SLIP.

enum class Slip {
    None,
    NoFall,
    NoCascade,
    ClearsPairs,
    NoUndo,
    NoUndoAfterClearing,
    SkipsEqualSwaps,
    ClearsEarly,
    PrunesWrongly,
    PrintsWrongly,
    Overruns,
    CarriesOut,
    ForgetsBoxes,
    StopsAtFirst,
    SkipsStuckCells,
    CrashesAtOnce,
    NeverPrunes,
};

#ifndef SLIP
#define SLIP None
#endif

inline bool slips(Slip slip) {
    return slip == Slip::SLIP;
}
