#include "core/cryptarithm/lessons.h"

#include "core/cryptarithm/puzzle.h"
#include "core/cryptarithm/reader.h"
#include "core/cryptarithm/technique_ids.h"
#include "core/cryptarithm/words.h"

namespace huisu::cryptarithm {

namespace {

PuzzlePtr written(const QString& text) {
    return makePuzzle(readSums(Text::fromString(text).value(), {}).front().sum.value());
}

} // namespace

QString rulesText() {
    return Words::tr(
        R"(Each letter stands for one digit, and different letters for different digits. Find the digits that make the sum right.

- **Equation:** any number of words on both sides, in a base from 2 to 36. A word does not start with 0 unless leading zeros are allowed. `0` to `9` stand for themselves, and `?` is a worm-eaten place that may hold any digit.
- **Contest:** two addends and their total, each of N letters, in base N. The first N capitals stand for the digits 0 to N − 1, and leading zeros are allowed.

Columns are numbered from the right.

**Editing.** Click a place and type. `+` starts a new word, `=` goes on to the total, and Backspace removes an empty word. You can also paste a whole sum, such as `SEND + MORE = MONEY`.

**Playing.** Pick a letter with the mouse or the arrow keys and type its digit, or click a digit in its card. Type 1 and then 2 for twelve. Delete erases.)");
}

std::vector<Technique> allTechniques() {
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

std::vector<CodeLine> searchInPseudoCode() {
    return {
        {Words::tr("search():"), StepKind::Start},
        {Words::tr("  narrow by each column's bounds"), {}, kColumnBounds},
        {Words::tr("    if out of reach: return"), StepKind::Cut, kColumnBounds},
        {Words::tr("  fit each column's last letter"), {}, kLastLetter},
        {Words::tr("    if nothing fits: return"), StepKind::Cut, kLastLetter},
        {Words::tr("  write in the singles"), {}, kSingles},
        {Words::tr("    if a digit is left out: return"), StepKind::Cut, kSingles},
        {Words::tr("  if a column is wrong: return"), StepKind::Cut, kColumnCheck},
        {Words::tr("  if sides can't balance: return"), StepKind::Cut, kWholeSum},
        {Words::tr("  if digits spread too far: return"), StepKind::Cut, kSpread},
        {Words::tr("  if a rule is broken: return"), StepKind::Cut},
        {Words::tr("  if all is filled: a solution"), StepKind::Solution},
        {Words::tr("  x = next letter, carry or place")},
        {Words::tr("  for each value v left for x:")},
        {Words::tr("    x = v; search()"), StepKind::Try},
        {Words::tr("    take x back"), StepKind::Backtrack},
    };
}

std::vector<Example> allExamples() {
    return {
        {Words::tr("The contest's sample"),
         Words::tr("Five letters in base 5: try a digit, check the column, take it back."),
         written("5 ABCED BDACE EBBAA")},
        {Words::tr("Send more money"),
         Words::tr("The classic. Watch how late the textbook search learns that M must be 1."),
         written("SEND + MORE = MONEY")},
        {Words::tr("Deduce before you guess"),
         Words::tr("The columns alone give several digits away, and few guesses are left."),
         written("BASE + BALL = GAMES"), Strategy::Fast},
        {Words::tr("Seven answers"),
         Words::tr("A sum with several solutions: count them and page through them."),
         written("TWO + TWO = FOUR")},
        {Words::tr("Worm-eaten"), Words::tr("Lost digits come back column by column, each with its carry."),
         written("4?8A + ?9?6 = 77A9")},
        {Words::tr("No solution"),
         Words::tr("To prove a sum impossible, the search must see every branch fail."),
         written("AB + BA = ABC")},
        {Words::tr("Chinese characters"), Words::tr("Any script will do: each character is one digit."),
         written("学 + 数学 + 爱数学 + 喜爱数学 = 1992")},
        {Words::tr("Words on both sides"),
         Words::tr("The letters with the greatest place value decide the most."),
         written("VIOLIN + VIOLIN + VIOLA = TRIO + SONATA"), Strategy::Fast},
        {Words::tr("Twenty-six letters"),
         Words::tr("Very hard for the textbook search; choosing the carries first makes it short."),
         written("26 RIFNDRFSJQCKNZBYERBVQYSWQJ JQITGXFQBJKZAVLTABXZRMXHER IBXGNRNPFSETYNHIOZBJUOSNGL"),
         Strategy::Fast},
    };
}

} // namespace huisu::cryptarithm
