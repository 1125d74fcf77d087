#include "core/language/tr.h"
#include "core/puzzles/sudoku/story/story.h"

namespace huisu::sudoku {

std::vector<DescribedTechnique> describeTechniques() {
    return {
        {kSparseRowsFirst, Tr::tr("Fullest rows first"),
         Tr::tr("Rows with the fewest blanks have the fewest ways to be filled, so they go first, unless "
                "another order picks the cell.")},
        {kFewestCandidates, Tr::tr("Tightest cell first"),
         Tr::tr("Every blank must be filled at some time, and the one with the fewest candidates makes "
                "the fewest branches.")},
        {kNakedSingles, Tr::tr("Only digit for a cell"),
         Tr::tr("A cell with one candidate left must take it.")},
        {kHiddenSingles, Tr::tr("Only place for a digit"),
         Tr::tr(
             "Every row, column and box holds every digit, so a digit with one place left must go there.")},
        {kLockedCandidates, Tr::tr("Locked in a line"),
         Tr::tr("A digit that a box can only have in one line is nowhere else in that line, and the other "
                "way round.")},
        {kTriadCounts, Tr::tr("Three cells, three digits"),
         Tr::tr("The three cells that a line shares with a box hold exactly three different digits.")},
        {kHomelessDigit, Tr::tr("Digit with no place"),
         Tr::tr("A row, column or box in which some digit fits nowhere can never be completed.")},
        {kTriadMisfit, Tr::tr("Three cells clash"),
         Tr::tr("The three cells that a line shares with a box can never be filled if they have fewer than "
                "three candidates, or must hold more than three digits.")},
        {kScoreBound, Tr::tr("Cannot beat the best"),
         Tr::tr("If the largest digits left for the 17 scoring cells do not beat the best grid, no "
                "completion does.")},
        {kStrikeSmallDigits, Tr::tr("Strike small digits"),
         Tr::tr("A candidate that would bring the score bound down to the best score is in no better "
                "grid; this needs the bound.")},
        {kScoringCellsFirst, Tr::tr("Scoring cells first"),
         Tr::tr("Rows, columns and boxes all add up to 45, so only the centre and the four corner blocks "
                "change the score: settle their digits first, largest first.")},
        {kTroubleFirst, Tr::tr("Often-failed cells first"),
         Tr::tr("Choices that have often failed are made earlier, so the same dead end is not found again "
                "under every other choice.")},
    };
}

std::vector<CodeLine> describeSearch() {
    return {
        {"void search(Grid g) {", StepKind::Start},
        {"  g.fillNakedSingles();", {}, kNakedSingles},
        {"  g.fillHiddenSingles();", {}, kHiddenSingles},
        {"  g.strikeLockedCandidates();", {}, kLockedCandidates},
        {"  g.keepThreePerTriad();", {}, kTriadCounts},
        {"  if (g.hasHomelessDigit()) return;", StepKind::Cut, kHomelessDigit},
        {"  if (g.hasTriadMisfit()) return;", StepKind::Cut, kTriadMisfit},
        {"  if (bound(g) <= best) return;", StepKind::Cut, kScoreBound},
        {"  g.strikeTooSmall(best);", {}, kStrikeSmallDigits},
        {"  if (g.full()) {"},
        {"    best = max(best, score(g));", StepKind::Solution},
        {"    return;"},
        {"  }"},
        {"  auto choices = g.nextChoices();"},
        {"  if (choices.empty()) return;", StepKind::Cut},
        {"  for (Choice c : choices) {"},
        {"    g.make(c);", StepKind::Try},
        {"    search(g);"},
        {"    g.undo(c);", StepKind::Backtrack},
        {"  }"},
        {"}"},
    };
}

} // namespace huisu::sudoku
