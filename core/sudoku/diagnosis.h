#pragma once

#include "core/sudoku/model.h"

#include <QString>

namespace huisu::sudoku {

/// Why a node was cut, in a form that can be shown.
struct Diagnosis {
    Candidates candidates; ///< as far as the deductions got
    QString cause;
    CellSet suspects;
    CellSet culprits;
};

/// Works through a node that was cut once more, and watches where it fails. `entered` is the grid just after
/// the node's move, and `ended` the node as the search left it.
Diagnosis diagnose(const Candidates& entered, const Model::State& ended, TechniqueSet rules, int best);

} // namespace huisu::sudoku
