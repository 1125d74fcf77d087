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
    std::vector<Joint> joints = jointsOfSum(2, 3); ///< One for each word.

    bool operator==(const Spelling&) const = default;
};

/// How a typed character is spelled in a word, or nothing where it cannot stand in one.
[[nodiscard]] std::optional<char32_t> symbolFor(char32_t typed);

[[nodiscard]] std::optional<Sign> signFor(char32_t typed);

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

/// "- (" or ")": the marks on either side of a word, in ASCII.
[[nodiscard]] QString marksBefore(const Joint& joint);
[[nodiscard]] QString marksAfter(const Joint& joint);
/// The same with the signs that are printed in books.
[[nodiscard]] QString typeset(QString marks);

/// Whether the word is an empty row of a long form, and may stay so since its digit can be 0.
[[nodiscard]] bool isLeftOut(const Sum& sum, int index);

/// What stands beside a word on the board, "divisor" or "row 2", and what a sentence calls it.
struct WordName {
    QString caption;
    QString phrase;
};
[[nodiscard]] WordName nameOfWord(const Sum& sum, int index);

[[nodiscard]] QString letterText(const Sum& sum, int letter);
/// The letter, the written digit as a decimal number, or the worm's mark.
[[nodiscard]] QString placeText(const Sum& sum, Place place);

} // namespace huisu::cryptarithm
