#pragma once

#include "core/contract/puzzle.h"
#include "core/puzzles/sudoku/search/model.h"

#include <QString>

namespace huisu::sudoku {

/// The machine's current step, in pictures and a sentence.
Scene narrate(const Machine<Model>& machine);

/// For a node of the tree: "r3c4=5", or "9∈↖" for a 9 in the top left block.
QString labelOf(Move move);

/// In the order of their ids.
std::vector<DescribedTechnique> describeTechniques();
/// The search as pseudo-code.
std::vector<CodeLine> describeSearch();

/// Why a node was cut, in a form that can be shown.
struct Diagnosis {
    Candidates candidates; ///< as far as the deductions got
    QString cause;
    CellSet suspects;
    CellSet culprits;
};

/// Works through a node that was cut once more, and watches where it fails. `entered` is the grid just after
/// the node's move, and `ended` the node as the search left it.
Diagnosis diagnose(const Candidates& entered, const Model::State& ended, TechniqueSet techniques, int best);

} // namespace huisu::sudoku
