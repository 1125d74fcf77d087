#pragma once

#include "core/io/error.h"
#include "core/puzzles/cryptarithm/rules/sum.h"

namespace huisu::cryptarithm {

inline constexpr char32_t kWormMark = U'?';

/// A sum as it is typed: words of upper-case letters, shapes, digits and kWormMark. In a draft a word may be
/// empty.
struct Spelling {
    Form form = Form::Equation;
    int base = 10; ///< The contest form takes its base from its words, and always has leading zeros.
    bool leadingZeros = false;
    std::vector<std::u32string> words;
    int leftCount = 0; ///< The words before the equals sign.

    bool operator==(const Spelling&) const = default;
};

/// How a typed character is spelled in a word, or nothing where it cannot stand in one.
[[nodiscard]] std::optional<char32_t> symbolFor(char32_t typed);

/// Fails only beyond the limits on words, places and letters; a draft is a sum too.
[[nodiscard]] Result<Sum> sumOf(const Spelling& spelling);
[[nodiscard]] Spelling spellingOf(const Sum& sum);

/// What keeps a draft from being a puzzle.
struct Flaw {
    QString message;
    int word = 0;
    int place = -1; ///< From the left; -1 for the word as a whole.
};

[[nodiscard]] std::vector<Flaw> flawsOf(const Sum& sum);

/// Reads and writes given digits, as in "S=9,M=1,?2=11", where ?2 is the second worm-eaten place.
[[nodiscard]] Result<Sum> withGiven(Sum sum, const QString& list);
[[nodiscard]] QString givenText(const Sum& sum);

[[nodiscard]] QString letterText(const Sum& sum, int letter);
/// The letter, the written digit as a decimal number, or the worm's mark.
[[nodiscard]] QString placeText(const Sum& sum, Place place);

} // namespace huisu::cryptarithm
