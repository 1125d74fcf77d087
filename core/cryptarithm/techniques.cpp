#include "core/cryptarithm/techniques.h"

#include "core/cryptarithm/words.h"
#include "core/puzzle/kind.h"

namespace huisu::cryptarithm {

std::vector<Technique> describeTechniques() {
    using Role = Technique::Role;
    return {
        {"column-check", Role::Pruning, true, true, Words::tr("Column check"),
         Words::tr(
             "A column whose letters are all known must add up with one of the carries that can reach it.")},
        {"column-bounds", Role::Deduction, false, true, Words::tr("Column bounds"),
         Words::tr("A digit or a carry is ruled out if its column stays too large or too small whatever the "
                   "rest is.")},
        {"last-letter", Role::Deduction, false, true, Words::tr("Last letter of a column"),
         Words::tr("The one open letter of a column keeps only the digits that make the column add up.")},
        {"singles", Role::Deduction, false, true, Words::tr("Singles"),
         Words::tr("A letter with one digit left takes it, and where all digits are used, so does the only "
                   "letter left for a digit.")},
        {"fewest-digits", Role::Ordering, false, false, Words::tr("Fewest digits first"),
         Words::tr("Unless a bound below sets the order, the letter with the fewest digits left comes next; "
                   "no order loses a solution.")},
        {"whole-sum", Role::Pruning, false, true, Words::tr("Whole-sum bound"),
         Words::tr("The letter with the greatest place value comes next, and gets only digits that the "
                   "lighter letters can still balance.")},
        {"spread", Role::Pruning, false, true, Words::tr("Spread of the digits"),
         Words::tr("Carries are chosen first, and cut when the columns would force the letters further apart "
                   "than different digits can be.")},
    };
}

std::vector<CodeLine> describeSearch() {
    return {
        {Words::tr("search():"), StepKind::Start},
        {"  " + Words::tr("narrow by each column's bounds"), {}, kColumnBounds},
        {"    " + Words::tr("if out of reach: return"), StepKind::Cut, kColumnBounds},
        {"  " + Words::tr("fit each column's last letter"), {}, kLastLetter},
        {"    " + Words::tr("if nothing fits: return"), StepKind::Cut, kLastLetter},
        {"  " + Words::tr("write in the singles"), {}, kSingles},
        {"    " + Words::tr("if a digit is left out: return"), StepKind::Cut, kSingles},
        {"  " + Words::tr("if a column is wrong: return"), StepKind::Cut, kColumnCheck},
        {"  " + Words::tr("if sides can't balance: return"), StepKind::Cut, kWholeSum},
        {"  " + Words::tr("if digits spread too far: return"), StepKind::Cut, kSpread},
        {"  " + Words::tr("if a rule is broken: return"), StepKind::Cut},
        {"  " + Words::tr("if all is filled: a solution"), StepKind::Solution},
        {"  " + Words::tr("x = next letter, carry or place")},
        {"  " + Words::tr("for each value v left for x:")},
        {"    " + Words::tr("x = v; search()"), StepKind::Try},
        {"    " + Words::tr("take x back"), StepKind::Backtrack},
    };
}

} // namespace huisu::cryptarithm
