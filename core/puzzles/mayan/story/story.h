#pragma once

#include "core/contract/narrator.h"
#include "core/contract/puzzle.h"
#include "core/puzzles/mayan/search/model.h"
#include "core/puzzles/mayan/story/picture.h"

namespace huisu::mayan {

/// A node of the search, as the scenes take it.
struct Position {
    Level level;
    int made = 0;

    static Position of(const Model& model, const Model::State& state, int depth);
    [[nodiscard]] int movesLeft() const { return level.moves - made; }
    /// Under the caption "After move 2".
    [[nodiscard]] BoardPicture picture() const;
};

/// Why the search goes no further from a position, with the evidence on its board.
struct Finding {
    BoardPicture picture;
    QString sentence;
    QStringList evidence;
};

Narrator<Model> narrator();
/// Of the machine's node, which is cut.
Finding explainCut(const Machine<Model>& machine, const Hindsight& past);
/// The level must outlive it.
ColumnSurvey<kMaxColour> surveyOf(const Level& level);
/// Adds to a finding the sideways steps that the colours need.
void showRoutes(const Position& position, Finding& finding);
/// Those that an open node is to try.
Swaps keptSwaps(const Geometry& geometry, const Model::State& node);
/// Each swap as a drag of a block.
std::vector<Move> movesIn(const Level& level, Swaps swaps);
/// The moves that each technique leaves out at the machine's node.
std::vector<Reason> explainSkips(const Machine<Model>& machine);

/// "2,1→", or "n = 3" for a length.
QString labelOf(Choice choice);
ChoiceWords wordsOf(const Level& level, Choice choice, int depth);

/// In the order of their ids.
std::vector<DescribedTechnique> describeTechniques();
std::vector<CodeLine> describeSearch();

} // namespace huisu::mayan
