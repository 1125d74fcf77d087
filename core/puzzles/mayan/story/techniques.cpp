#include "core/language/tr.h"
#include "core/puzzles/mayan/story/story.h"

namespace huisu::mayan {

std::vector<DescribedTechnique> describeTechniques() {
    return {
        {kLeftIntoGap, Tr::tr("Left only into a gap"),
         Tr::tr("Swapping a block left is the same as swapping its neighbour right, which comes first.")},
        {kFewLeft, Tr::tr("One or two left"),
         Tr::tr("A colour with one or two blocks left can never make a run.")},
        {kColumnBound, Tr::tr("Column bound"),
         Tr::tr("A colour must reach columns where it can vanish, and a move shifts at most two "
                "blocks by one column.")},
        {kSharedMoves, Tr::tr("Shared moves"),
         Tr::tr("Two blocks share a move only if they cross between the same columns in opposite "
                "directions.")},
        {kFailedPositions, Tr::tr("Failed positions"),
         Tr::tr("A board that has failed with so many moves left will fail again.")},
        {kLastMoves, Tr::tr("Last three moves"),
         Tr::tr("The last three moves are played out at once, and the very last cannot clear the "
                "board unless it makes a run.")},
        {kOneEqualSwap, Tr::tr("One equal swap"),
         Tr::tr("All swaps of equal colours leave the same board, so the first stands for them all.")},
        {kOneOrder, Tr::tr("One order only"),
         Tr::tr("Two moves that touch different blocks and match nothing give the same board in "
                "either order.")},
    };
}

std::vector<CodeLine> describeSearch() {
    return {
        {Tr::tr("search(board, n):"), StepKind::Start},
        {"  " + Tr::tr("if empty and n = 0: solved"), StepKind::Solution},
        {"  " + Tr::tr("if empty or n = 0: return"), StepKind::Cut},
        {"  " + Tr::tr("if a colour has 1 or 2: return"), StepKind::Cut, kFewLeft},
        {"  " + Tr::tr("if columns too far off: return"), StepKind::Cut, kColumnBound},
        {"  " + Tr::tr("if routes need over n: return"), StepKind::Cut, kSharedMoves},
        {"  " + Tr::tr("if failed before: return"), StepKind::Cut, kFailedPositions},
        {"  " + Tr::tr("if n ≤ 3 cannot clear: return"), {}, kLastMoves},
        {"  " + Tr::tr("for each move (x, y, g):")},
        {"    " + Tr::tr("skip a left swap"), {}, kLeftIntoGap},
        {"    " + Tr::tr("skip a second equal swap"), {}, kOneEqualSwap},
        {"    " + Tr::tr("skip a second order"), {}, kOneOrder},
        {"    " + Tr::tr("move, fall and clear"), StepKind::Try},
        {"    " + Tr::tr("search(new board, n - 1)")},
        {"    " + Tr::tr("take the move back"), StepKind::Backtrack},
        {"  " + Tr::tr("remember this failure"), {}, kFailedPositions},
    };
}

} // namespace huisu::mayan
