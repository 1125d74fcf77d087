#pragma once

#include "core/contract/examination.h"
#include "core/puzzles/cryptarithm/cryptarithm.h"

namespace huisu::cryptarithm {

judge::Judgement checkDigits(const judge::Case& test, const std::vector<Token>& tokens);
std::vector<judge::Mistake> usualMistakes();
std::vector<PuzzlePtr> simplerSums(const judge::Case& test);
std::vector<judge::Wish> sumWishes();
Result<judge::Drafter> sumDrafter(const Options& wishes);

inline const judge::Examiner& examiner() {
    static const judge::Examiner parts{kind(),        "alpha",     true,      checkDigits,
                                       usualMistakes, simplerSums, sumWishes, sumDrafter};
    return parts;
}

} // namespace huisu::cryptarithm
