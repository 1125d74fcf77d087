#include "core/cryptarithm/examples.h"

#include "core/cryptarithm/puzzle.h"
#include "core/cryptarithm/reader.h"
#include "core/cryptarithm/words.h"

namespace huisu::cryptarithm {

namespace {

PuzzlePtr written(const QString& text) {
    return makePuzzle(readSums(Text::fromString(text).value(), {}).front().sum.value());
}

} // namespace

std::vector<Example> makeExamples() {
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
