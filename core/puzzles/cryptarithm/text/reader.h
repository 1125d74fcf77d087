#pragma once

#include "core/io/text.h"
#include "core/puzzles/cryptarithm/text/spelling.h"

namespace huisu::cryptarithm {

/// One sum of a file, or the reason why it cannot be read.
struct FoundSum {
    Result<Sum> sum;
    int line = 0;
    QString title;
};

/// All sums of a text, in either form. Equations get the base and the rule on leading zeros of `rules`.
[[nodiscard]] std::vector<FoundSum> readSums(const Text& text, const Spelling& rules);

/// Whether the text holds a sum, or a number and three words of letters, even faulty ones.
[[nodiscard]] bool holdsSums(const Text& text);

} // namespace huisu::cryptarithm
