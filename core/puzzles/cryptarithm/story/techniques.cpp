#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/story/story.h"

namespace huisu::cryptarithm {

std::vector<DescribedTechnique> describeTechniques() {
    return {
        {kColumnCheck, Tr::tr("Column check"),
         Tr::tr(
             "A column whose letters are all known must add up with one of the carries that can reach it.")},
        {kColumnBounds, Tr::tr("Column bounds"),
         Tr::tr("A digit or a carry is ruled out if its column stays too large or too small whatever the "
                "rest is.")},
        {kLastLetter, Tr::tr("Last letter of a column"),
         Tr::tr("The one open letter of a column keeps only the digits that make the column add up.")},
        {kSingles, Tr::tr("Singles"),
         Tr::tr("A letter with one digit left takes it, and where all digits are used, so does the only "
                "letter left for a digit.")},
        {kFewestDigits, Tr::tr("Fewest digits first"),
         Tr::tr("Unless a bound below sets the order, the letter with the fewest digits left comes next; "
                "no order loses a solution.")},
        {kWholeSum, Tr::tr("Whole-sum bound"),
         Tr::tr("The letter with the greatest place value comes next, and gets only digits that the "
                "lighter letters can still balance.")},
        {kSpread, Tr::tr("Spread of the digits"),
         Tr::tr("Carries are chosen first, and cut when the columns would force the letters further apart "
                "than different digits can be.")},
    };
}

std::vector<CodeLine> describeSearch() {
    return {
        {Tr::tr("search():"), StepKind::Start},
        {"  " + Tr::tr("narrow by each column's bounds"), {}, kColumnBounds},
        {"    " + Tr::tr("if out of reach: return"), StepKind::Cut, kColumnBounds},
        {"  " + Tr::tr("fit each column's last letter"), {}, kLastLetter},
        {"    " + Tr::tr("if nothing fits: return"), StepKind::Cut, kLastLetter},
        {"  " + Tr::tr("write in the singles"), {}, kSingles},
        {"    " + Tr::tr("if a digit is left out: return"), StepKind::Cut, kSingles},
        {"  " + Tr::tr("if a column is wrong: return"), StepKind::Cut, kColumnCheck},
        {"  " + Tr::tr("if sides can't balance: return"), StepKind::Cut, kWholeSum},
        {"  " + Tr::tr("if digits spread too far: return"), StepKind::Cut, kSpread},
        {"  " + Tr::tr("if a rule is broken: return"), StepKind::Cut},
        {"  " + Tr::tr("if all is filled: a solution"), StepKind::Solution},
        {"  " + Tr::tr("x = next letter, carry or place")},
        {"  " + Tr::tr("for each value v left for x:")},
        {"    " + Tr::tr("x = v; search()"), StepKind::Try},
        {"    " + Tr::tr("take x back"), StepKind::Backtrack},
    };
}

} // namespace huisu::cryptarithm
