#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/story/story.h"

namespace huisu::cryptarithm {

std::vector<DescribedTechnique> describeTechniques() {
    return {
        {kColumnCheck, Tr::tr("Check as you go"),
         Tr::tr("A column whose letters are all known must add up, and in other arithmetic the last digits "
                "and the size of each result must fit.")},
        {kColumnBounds, Tr::tr("Too large or too small"),
         Tr::tr("A digit or a carry is ruled out if its column stays too large or too small whatever the "
                "rest is.")},
        {kLastLetter, Tr::tr("Last letter of a column"),
         Tr::tr("The one open letter of a column keeps only the digits that make the column add up.")},
        {kSingles, Tr::tr("Only one digit left"),
         Tr::tr("A letter with one digit left takes it, and where all digits are used, so does the only "
                "letter left for a digit.")},
        {kFewestDigits, Tr::tr("Fewest digits first"),
         Tr::tr("Unless a bound below sets the order, the letter with the fewest digits left comes next; "
                "no order loses a solution.")},
        {kWholeSum, Tr::tr("Weigh the whole sum"),
         Tr::tr("The letter with the greatest place value comes next, and gets only digits that the "
                "lighter letters can still balance.")},
        {kSpread, Tr::tr("Fit all columns at once"),
         Tr::tr("Carries are chosen first, and cut when the columns would force the letters further apart "
                "than different digits can be.")},
        {kCombineColumns, Tr::tr("Combine columns"),
         Tr::tr("Columns with known carries are added and subtracted until letters cancel. What is left must "
                "be possible, which A = B or 2×A = 7 is not.")},
    };
}

std::vector<CodeLine> describeSearch() {
    return {
        {"bool search() {", StepKind::Start},
        {"  if (!fullColumnsAddUp()) return false;", StepKind::Cut, kColumnCheck},
        {"  if (!narrowByBounds()) return false;", StepKind::Cut, kColumnBounds},
        {"  if (!fitLastLetters()) return false;", StepKind::Cut, kLastLetter},
        {"  if (!writeSingles()) return false;", StepKind::Cut, kSingles},
        {"  if (!sidesCanBalance()) return false;", StepKind::Cut, kWholeSum},
        {"  if (spreadTooWide()) return false;", StepKind::Cut, kSpread},
        {"  if (columnsClash()) return false;", StepKind::Cut, kCombineColumns},
        {"  if (breaksARule()) return false;", StepKind::Cut},
        {"  if (allFilled()) return true;", StepKind::Solution},
        {"  int x = nextUnknown();"},
        {"  for (int d : valuesLeft(x)) {"},
        {"    give(x, d);", StepKind::Try},
        {"    if (search()) return true;"},
        {"    takeBack(x, d);", StepKind::Backtrack},
        {"  }"},
        {"  return false;"},
        {"}"},
    };
}

} // namespace huisu::cryptarithm
