#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace huisu::cryptarithm {

inline constexpr int kMinBase = 2;
inline constexpr int kMaxBase = 36;
inline constexpr int kMaxContestBase = 26;
inline constexpr int kMaxLetters = kMaxBase;
inline constexpr int kMaxWords = 1000;
inline constexpr int kMaxFormulaWords = 100;
inline constexpr int kMaxPlaces = 64;

/// A digit that is not known yet.
inline constexpr int kNoDigit = -1;

/// One place of a word.
struct Place {
    enum class Kind : std::uint8_t { Letter, Digit, Worm };

    Kind kind = Kind::Letter;
    /// An index into Sum::letters, the digit itself, or the number of the worm-eaten place in reading order.
    int value = 0;

    bool operator==(const Place&) const = default;
};

/// The places of a word, the most significant first.
using Word = std::vector<Place>;

/// The words of a long multiplication are the multiplicand, the multiplier, a row for each digit of the
/// multiplier from the right, and the product. Those of a long division are the quotient, the divisor, the
/// dividend, and two rows for each digit of the quotient from the left: the multiple that is taken away, and
/// the next number to divide, or at last the remainder. A digit 0 has no row of its own, so its words are
/// empty.
enum class Form : std::uint8_t { Contest, Equation, Multiplication, Division };

inline constexpr int kMultiplicand = 0;
inline constexpr int kMultiplier = 1;
inline constexpr int kFirstPartialProduct = 2;
inline constexpr int kQuotient = 0;
inline constexpr int kDivisor = 1;
inline constexpr int kDividend = 2;

/// `And` starts another equation.
enum class Sign : char {
    None = ' ',
    Plus = '+',
    Minus = '-',
    Times = '*',
    Over = '/',
    Equals = '=',
    And = '&'
};

/// How a word is joined to the others.
struct Joint {
    Sign sign = Sign::None; ///< Before it.
    int opens = 0;          ///< Brackets between the sign and the word.
    int closes = 0;

    [[nodiscard]] bool startsSide() const {
        return sign == Sign::None || sign == Sign::Equals || sign == Sign::And;
    }
    bool operator==(const Joint&) const = default;
};

[[nodiscard]] std::vector<Joint> jointsOfSum(int leftCount, int wordCount);
/// Of a long multiplication or division, whose multiplier or quotient has so many digits.
[[nodiscard]] std::vector<Joint> jointsOfLongForm(Form form, int digits);
/// One equation that only adds. Anything else is a formula.
[[nodiscard]] bool isPlainSum(Form form, const std::vector<Joint>& joints);

/// A cryptarithm: words, and the arithmetic that joins them. The contest form is the case of two words that
/// add up to a third, with leading zeros and the first `base` capitals as letters.
struct Sum {
    Form form = Form::Equation;
    int base = 10;
    bool leadingZeros = false;
    /// Upper case. In the contest form a letter need not occur in any word.
    std::u32string letters;
    std::vector<Word> words;
    std::vector<Joint> joints; ///< One for each word.
    int leftCount = 0;         ///< The words before the first equals sign.
    /// Digits that some letters have from the start, as (letter, digit). A game in progress has them.
    std::vector<std::pair<int, int>> given;

    [[nodiscard]] int letterCount() const { return static_cast<int>(letters.size()); }
    [[nodiscard]] int wordCount() const { return static_cast<int>(words.size()); }
    [[nodiscard]] int wormCount() const;
    /// The number of columns: the length of the longest word.
    [[nodiscard]] int width() const;

    [[nodiscard]] const Word& word(int index) const { return words[index]; }
    [[nodiscard]] bool isOnLeft(int index) const { return index < leftCount; }
    [[nodiscard]] bool isPlain() const { return isPlainSum(form, joints); }
    [[nodiscard]] bool isLong() const { return form == Form::Multiplication || form == Form::Division; }
    /// Whether the word is there only for a digit of the multiplier or the quotient that is not 0.
    [[nodiscard]] bool isRowOfLongForm(int index) const;
    /// How many places to the left of the units a word ends, which is 0 for all but the rows of a long form.
    [[nodiscard]] int shiftOf(int index) const;
    /// Whether the rule on leading zeros keeps 0 out of the word's first place.
    [[nodiscard]] bool bansLeadingZero(const Word& word) const { return !leadingZeros && word.size() > 1; }

    /// From a digit or kNoDigit for each letter.
    void setGiven(const std::vector<int>& digits);
    /// From a digit or kNoDigit for each worm-eaten place. Those that stay open are numbered anew.
    void fillWorms(const std::vector<int>& digits);

    bool operator==(const Sum&) const = default;
};

/// Digits for the letters and the worm-eaten places of a sum, kNoDigit where there is none yet.
struct Filling {
    std::vector<int> letters;
    std::vector<int> worms;

    [[nodiscard]] int digitAt(Place place) const;
    /// The place is a letter or worm-eaten.
    void write(Place place, int digit) {
        (place.kind == Place::Kind::Letter ? letters : worms)[place.value] = digit;
    }
    [[nodiscard]] bool isComplete() const;

    bool operator==(const Filling&) const = default;
};

/// Only the given digits.
[[nodiscard]] Filling startingFilling(const Sum& sum);

/// A solution's values are the digits of the letters, then those of the worm-eaten places.
[[nodiscard]] Filling fillingOf(const Sum& sum, const std::vector<int>& values);

/// The place of a word in a column, or null where the word is shorter. Column 0 holds the units.
[[nodiscard]] const Place* placeInColumn(const Word& word, int column);

/// The contest form of three equally long words of capitals; their length is the base.
[[nodiscard]] Sum contestSum(std::string_view first, std::string_view second, std::string_view total);

} // namespace huisu::cryptarithm
