#include "core/language/tr.h"
#include "core/puzzles/mayan/story/story.h"

namespace huisu::mayan {

std::vector<DescribedTechnique> describeTechniques() {
    return {
        {kLeftIntoGap, Tr::tr("Skip mirrored swaps"),
         Tr::tr("Swapping a block left is the same as swapping its neighbour right, which comes first.")},
        {kFewLeft, Tr::tr("A colour cannot make three"),
         Tr::tr("A colour with one or two blocks left can never make three in a line.")},
        {kColumnBound, Tr::tr("Colours too far apart"),
         Tr::tr("A colour must reach columns where it can vanish, and a move shifts at most two "
                "blocks by one column.")},
        {kSharedMoves, Tr::tr("Too far apart, finer count"),
         Tr::tr("One move helps two colours only if it swaps their blocks, each the way that it must go, so "
                "they often need more moves than it seems.")},
        {kFailedPositions, Tr::tr("Remember failed boards"),
         Tr::tr("A board that has failed with so many moves left will fail again.")},
        {kLastMoves, Tr::tr("Play out the last moves"),
         Tr::tr("The last three moves are played out at once, and the very last cannot clear the "
                "board unless it lines blocks up.")},
        {kOneEqualSwap, Tr::tr("Try one swap of equal blocks"),
         Tr::tr("All swaps of equal colours leave the same board, so the first stands for them all.")},
        {kOneOrder, Tr::tr("Skip reordered moves"),
         Tr::tr("Two moves that touch different blocks and match nothing give the same board in "
                "either order.")},
    };
}

std::vector<CodeLine> describeSearch() {
    return {
        {"bool search(Board b, int n) {", StepKind::Start},
        {"  if (b.empty() && n == 0) return true;", StepKind::Solution},
        {"  if (b.empty() || n == 0) return false;", StepKind::Cut},
        {"  if (b.hasFewOfAColour()) return false;", StepKind::Cut, kFewLeft},
        {"  if (movesNeeded(b) > n) return false;", StepKind::Cut, kColumnBound},
        {"  if (!routesFit(b, n)) return false;", StepKind::Cut, kSharedMoves},
        {"  if (failed.count({b, n})) return false;", StepKind::Cut, kFailedPositions},
        {"  if (n <= 3 && !playOut(b, n)) return false;", {}, kLastMoves},
        {"  for (Move m : b.moves()) {"},
        {"    if (m.isLeftSwap()) continue;", {}, kLeftIntoGap},
        {"    if (m.isSecondIdleSwap()) continue;", {}, kOneEqualSwap},
        {"    if (m.wasTriedEarlier()) continue;", {}, kOneOrder},
        {"    b.make(m);", StepKind::Try},
        {"    if (search(b, n - 1)) return true;"},
        {"    b.undo(m);", StepKind::Backtrack},
        {"  }"},
        {"  failed.insert({b, n});", {}, kFailedPositions},
        {"  return false;"},
        {"}"},
    };
}

} // namespace huisu::mayan
