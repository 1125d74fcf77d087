#include "core/sudoku/techniques.h"

#include "core/puzzle/kind.h"
#include "core/sudoku/words.h"

namespace huisu::sudoku {

std::vector<Technique> describeTechniques() {
    using Role = Technique::Role;
    return {
        {"sparse-rows-first", Role::Ordering, true, false, Words::tr("Fullest rows first"),
         Words::tr("Rows with the fewest blanks have the fewest ways to be filled, so they go first, unless "
                   "another order picks the cell.")},
        {"fewest-candidates", Role::Ordering, false, true, Words::tr("Fewest candidates"),
         Words::tr("Every blank must be filled at some time, and the one with the fewest candidates makes "
                   "the fewest branches.")},
        {"naked-singles", Role::Deduction, false, true, Words::tr("Naked singles"),
         Words::tr("A cell with one candidate left must take it.")},
        {"hidden-singles", Role::Deduction, false, true, Words::tr("Hidden singles"),
         Words::tr(
             "Every row, column and box holds every digit, so a digit with one place left must go there.")},
        {"locked-candidates", Role::Deduction, false, true, Words::tr("Locked candidates"),
         Words::tr("A digit that a box can only have in one line is nowhere else in that line, and the other "
                   "way round.")},
        {"triad-counts", Role::Deduction, false, true, Words::tr("Triad counts"),
         Words::tr("The three cells that a line shares with a box hold exactly three different digits.")},
        {"homeless-digit", Role::Pruning, false, true, Words::tr("Digit with no place"),
         Words::tr("A row, column or box in which some digit fits nowhere can never be completed.")},
        {"triad-misfit", Role::Pruning, false, true, Words::tr("Triad misfit"),
         Words::tr("A triad with fewer than three candidates, or more than three digits that it must hold, "
                   "can never be filled.")},
        {"score-bound", Role::Pruning, false, true, Words::tr("Score bound"),
         Words::tr("If the largest digits left for the 17 scoring cells do not beat the best grid, no "
                   "completion does.")},
        {"strike-small-digits", Role::Deduction, false, true, Words::tr("Strike small digits"),
         Words::tr("A candidate that would bring the score bound down to the best score is in no better "
                   "grid; this needs the bound.")},
        {"scoring-cells-first", Role::Ordering, false, true, Words::tr("Scoring cells first"),
         Words::tr("Rows, columns and boxes all add up to 45, so only the centre and the four corner blocks "
                   "change the score: settle their digits first, largest first.")},
        {"trouble-first", Role::Ordering, false, true, Words::tr("Trouble first"),
         Words::tr("Choices that have often failed are made earlier, so the same dead end is not found again "
                   "under every other choice.")},
    };
}

std::vector<CodeLine> describeSearch() {
    const auto indented = [](int level, const QString& text) { return QString(2 * level, u' ') + text; };
    return {
        {Words::tr("search(grid):"), StepKind::Start},
        {indented(1, Words::tr("fill naked singles")), {}, kNakedSingles},
        {indented(1, Words::tr("fill hidden singles")), {}, kHiddenSingles},
        {indented(1, Words::tr("strike locked candidates")), {}, kLockedCandidates},
        {indented(1, Words::tr("keep three digits in each triad")), {}, kTriadCounts},
        {indented(1, Words::tr("if a digit has no place: cut")), StepKind::Cut, kHomelessDigit},
        {indented(1, Words::tr("if a triad does not fit: cut")), StepKind::Cut, kTriadMisfit},
        {indented(1, Words::tr("if bound ≤ best: cut")), StepKind::Cut, kScoreBound},
        {indented(1, Words::tr("strike digits too small to win")), {}, kStrikeSmallDigits},
        {indented(1, Words::tr("if full: best = max(best, score)")), StepKind::Solution},
        {indented(1, Words::tr("pick the next blank"))},
        {indented(2, Words::tr("or a scoring digit: in or out")), {}, kScoringCellsFirst},
        {indented(1, Words::tr("if a blank has run dry: cut")), StepKind::Cut},
        {indented(1, Words::tr("for each possibility:"))},
        {indented(2, Words::tr("enter it, and search(grid)")), StepKind::Try},
        {indented(2, Words::tr("take it back")), StepKind::Backtrack},
        {Words::tr("print best"), StepKind::End},
    };
}

} // namespace huisu::sudoku
