#include "core/language/tr.h"
#include "core/puzzles/sudoku/story/story.h"

namespace huisu::sudoku {

std::vector<DescribedTechnique> describeTechniques() {
    return {
        {kSparseRowsFirst, Tr::tr("Fullest rows first"),
         Tr::tr("Rows with the fewest blanks have the fewest ways to be filled, so they go first, unless "
                "another order picks the cell.")},
        {kFewestCandidates, Tr::tr("Fewest candidates"),
         Tr::tr("Every blank must be filled at some time, and the one with the fewest candidates makes "
                "the fewest branches.")},
        {kNakedSingles, Tr::tr("Naked singles"), Tr::tr("A cell with one candidate left must take it.")},
        {kHiddenSingles, Tr::tr("Hidden singles"),
         Tr::tr(
             "Every row, column and box holds every digit, so a digit with one place left must go there.")},
        {kLockedCandidates, Tr::tr("Locked candidates"),
         Tr::tr("A digit that a box can only have in one line is nowhere else in that line, and the other "
                "way round.")},
        {kTriadCounts, Tr::tr("Triad counts"),
         Tr::tr("The three cells that a line shares with a box hold exactly three different digits.")},
        {kHomelessDigit, Tr::tr("Digit with no place"),
         Tr::tr("A row, column or box in which some digit fits nowhere can never be completed.")},
        {kTriadMisfit, Tr::tr("Triad misfit"),
         Tr::tr("A triad with fewer than three candidates, or more than three digits that it must hold, "
                "can never be filled.")},
        {kScoreBound, Tr::tr("Score bound"),
         Tr::tr("If the largest digits left for the 17 scoring cells do not beat the best grid, no "
                "completion does.")},
        {kStrikeSmallDigits, Tr::tr("Strike small digits"),
         Tr::tr("A candidate that would bring the score bound down to the best score is in no better "
                "grid; this needs the bound.")},
        {kScoringCellsFirst, Tr::tr("Scoring cells first"),
         Tr::tr("Rows, columns and boxes all add up to 45, so only the centre and the four corner blocks "
                "change the score: settle their digits first, largest first.")},
        {kTroubleFirst, Tr::tr("Trouble first"),
         Tr::tr("Choices that have often failed are made earlier, so the same dead end is not found again "
                "under every other choice.")},
    };
}

std::vector<CodeLine> describeSearch() {
    const auto indented = [](int level, const QString& text) { return QString(2 * level, u' ') + text; };
    return {
        {Tr::tr("search(grid):"), StepKind::Start},
        {indented(1, Tr::tr("fill naked singles")), {}, kNakedSingles},
        {indented(1, Tr::tr("fill hidden singles")), {}, kHiddenSingles},
        {indented(1, Tr::tr("strike locked candidates")), {}, kLockedCandidates},
        {indented(1, Tr::tr("keep three digits in each triad")), {}, kTriadCounts},
        {indented(1, Tr::tr("if a digit has no place: cut")), StepKind::Cut, kHomelessDigit},
        {indented(1, Tr::tr("if a triad does not fit: cut")), StepKind::Cut, kTriadMisfit},
        {indented(1, Tr::tr("if bound ≤ best: cut")), StepKind::Cut, kScoreBound},
        {indented(1, Tr::tr("strike digits too small to win")), {}, kStrikeSmallDigits},
        {indented(1, Tr::tr("if full: best = max(best, score)")), StepKind::Solution},
        {indented(1, Tr::tr("pick the next blank"))},
        {indented(2, Tr::tr("or a scoring digit: in or out")), {}, kScoringCellsFirst},
        {indented(1, Tr::tr("if a blank has run dry: cut")), StepKind::Cut},
        {indented(1, Tr::tr("for each possibility:"))},
        {indented(2, Tr::tr("enter it, and search(grid)")), StepKind::Try},
        {indented(2, Tr::tr("take it back")), StepKind::Backtrack},
        {Tr::tr("print best"), StepKind::End},
    };
}

} // namespace huisu::sudoku
