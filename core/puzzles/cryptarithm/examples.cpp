#include "core/puzzles/cryptarithm/examples.h"

#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/text/reader.h"

namespace huisu::cryptarithm {

namespace {

PuzzlePtr written(const QString& text) {
    return readSums(Text::fromString(text).value(), {})->front().puzzle.value();
}

constexpr auto kSmallMultiplication = R"(
  ??
× ?3
----
  ??
 ??
----
???8)";

constexpr auto kSmallDivision = R"(
       ??
    -----
?9 ) ?1??
      ??
    -----
      ???
      5??
    -----
        0)";

constexpr auto kSolitarySeven = R"(
         ?7???
     ---------
??? ) ????????
      ????
     ---------
        ???
        ???
     ---------
        ????
         ???
     ---------
          ????
          ????
     ---------
             0)";

constexpr auto kSevenSevens = R"(
              ??7??
        -----------
????7? ) ??7???????
         ??????
        -----------
         ?????7?
         ???????
        -----------
           ?7????
           ?7????
        -----------
           ???????
           ????7??
        -----------
             ??????
             ??????
        -----------
                  0)";

} // namespace

std::vector<Example> makeExamples() {
    return {
        {Tr::tr("A first sum"), Tr::tr("Four letters: try a digit, check the column, take it back."),
         written("TO + GO = OUT")},
        {Tr::tr("The contest's sample"), Tr::tr("Five letters in base 5, where a column carries at 5."),
         written("5 ABCED BDACE EBBAA")},
        {Tr::tr("Send more money"),
         Tr::tr("The classic. Watch how late the textbook search learns that M must be 1."),
         written("SEND + MORE = MONEY")},
        {Tr::tr("Deduce before you guess"),
         Tr::tr("The columns alone give several digits away, and few guesses are left."),
         written("BASE + BALL = GAMES"), Strategy::Fast},
        {Tr::tr("Seven answers"), Tr::tr("A sum with several solutions: count them and page through them."),
         written("TWO + TWO = FOUR")},
        {Tr::tr("Worm-eaten"), Tr::tr("Lost digits come back column by column, each with its carry."),
         written("4?8A + ?9?6 = 77A9")},
        {Tr::tr("No solution"), Tr::tr("To prove a sum impossible, the search must see every branch fail."),
         written("AB + BA = ABC")},
        {Tr::tr("Chinese characters"), Tr::tr("Any script will do: each character is one digit."),
         written("学 + 数学 + 爱数学 + 喜爱数学 = 1992")},
        {Tr::tr("Words on both sides"), Tr::tr("The letters with the greatest place value decide the most."),
         written("VIOLIN + VIOLIN + VIOLA = TRIO + SONATA"), Strategy::Fast},
        {Tr::tr("A difference"), Tr::tr("Guess the last digits, and the last digit of the result follows."),
         written("COUNT - COIN = SNUB")},
        {Tr::tr("Times four, backwards"),
         Tr::tr("The last digits and the size of the product leave one way."), written("ABCD * 4 = DCBA")},
        {Tr::tr("Long multiplication"),
         Tr::tr("Only two numbers are guessed. Each row must end rightly and have the right length."),
         written(kSmallMultiplication)},
        {Tr::tr("Long division"),
         Tr::tr("Guess the divisor and the quotient, and see where the rows disagree."),
         written(kSmallDivision)},
        {Tr::tr("The Solitary Seven"),
         Tr::tr("Odling's division shows one digit. The lengths of its rows give all the others."),
         written(kSolitarySeven), Strategy::Fast},
        {Tr::tr("The Seven Sevens"),
         Tr::tr("Berwick's division: bounds on each number leave little to guess."), written(kSevenSevens),
         Strategy::Fast},
        {Tr::tr("Twenty-six letters"),
         Tr::tr("Very hard for the textbook search; choosing the carries first makes it short."),
         written("26 RIFNDRFSJQCKNZBYERBVQYSWQJ JQITGXFQBJKZAVLTABXZRMXHER IBXGNRNPFSETYNHIOZBJUOSNGL"),
         Strategy::Fast},
    };
}

} // namespace huisu::cryptarithm
