#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/cryptarithm.h"
#include "core/puzzles/cryptarithm/examiner/digit_rows.h"
#include "core/puzzles/cryptarithm/examiner/examiner.h"

#include <algorithm>

namespace huisu::cryptarithm {

namespace {

/// How a plain solver of the contest form departs from a right one.
struct Habits {
    enum TopCut { Right, WhileAnyBelowIsOpen, WhileNextIsOpen };

    TopCut topCut = Right; ///< when it takes the carry into the top column to be 1
    bool dropsTopCarry = false;
    int firstRowWithoutZero = 3; ///< from this row on, no word may start with 0
    bool sharesDigits = false;
    bool descending = false;
    bool alphabetical = false;
};

class HabitualSolver {
public:
    HabitualSolver(const Sum& sum, const Habits& habits)
        : rows_(rowsIn(sum)), base_(sum.base), habits_(habits), digits_(sum.base, kNoDigit) {
        const auto add = [&](int letter) {
            if (std::ranges::find(order_, letter) == order_.end())
                order_.push_back(letter);
        };
        for (int place = base_ - 1; place >= 0 && !habits.alphabetical; --place) {
            for (const std::vector<int>& row : rows_)
                add(row[place]);
        }
        for (int letter = 0; letter < base_; ++letter)
            add(letter);
    }

    /// Nothing where it takes too long.
    std::optional<QString> output() {
        if (!solvesFrom(0))
            return budget_ < 0 ? std::nullopt : std::optional<QString>("-1");
        QStringList numbers;
        for (const int digit : digits_)
            numbers << QString::number(digit);
        return numbers.join(' ');
    }

    bool accepts(const std::vector<int>& digits) {
        if (digits.size() != digits_.size())
            return false;
        for (int letter = 0; letter < base_; ++letter) {
            if (digits[letter] < 0 || digits[letter] >= base_ || !isFree(digits[letter]))
                return false;
            digits_[letter] = digits[letter];
        }
        return looksSound();
    }

private:
    [[nodiscard]] bool isFree(int digit) const {
        return habits_.sharesDigits || std::ranges::find(digits_, digit) == digits_.end();
    }

    bool solvesFrom(std::size_t depth) {
        if (depth == order_.size())
            return true;
        for (int step = 0; step < base_ && --budget_ >= 0; ++step) {
            const int digit = habits_.descending ? base_ - 1 - step : step;
            if (!isFree(digit))
                continue;
            digits_[order_[depth]] = digit;
            if (looksSound() && solvesFrom(depth + 1))
                return true;
            digits_[order_[depth]] = kNoDigit;
        }
        return false;
    }

    [[nodiscard]] int digitAt(int row, int place) const { return digits_[rows_[row][place]]; }
    [[nodiscard]] bool isFull(int place) const {
        return std::min({digitAt(0, place), digitAt(1, place), digitAt(2, place)}) != kNoDigit;
    }

    [[nodiscard]] bool looksSound() const {
        for (int row = habits_.firstRowWithoutZero; row < 3; ++row) {
            if (digitAt(row, 0) == 0)
                return false;
        }
        std::optional<int> carry = 0;
        for (int place = base_ - 1; place >= 0; --place) {
            if (!isFull(place)) {
                carry.reset();
                continue;
            }
            const int total = digitAt(0, place) + digitAt(1, place);
            const auto fitsWith = [&](int in) { return (total + in) % base_ == digitAt(2, place); };
            if (!fitsWith(carry.value_or(0)) && !fitsWith(carry.value_or(1)))
                return false;
            if (place == 0)
                return habits_.dropsTopCarry || total + carry.value_or(assumedTopCarry()) < base_;
            if (carry)
                carry = (total + *carry) / base_;
        }
        return true;
    }

    [[nodiscard]] int assumedTopCarry() const {
        const bool cuts = habits_.topCut == Habits::WhileAnyBelowIsOpen ||
                          (habits_.topCut == Habits::WhileNextIsOpen && base_ > 1 && !isFull(1));
        return cuts ? 1 : 0;
    }

    const DigitRows rows_;
    const int base_;
    const Habits habits_;
    std::vector<int> order_;
    std::vector<int> digits_;
    int budget_ = 100'000;
};

/// The mistakes are those of programs for the contest form.
judge::Mistake mistakeOf(const char* name, const QString& symptom, const std::vector<Habits>& ways) {
    const auto imitate = [ways](const judge::Case& test) {
        const Sum& sum = sumIn(*test.puzzle);
        if (sum.form != Form::Contest)
            return QStringList();
        return judge::outputsOf(ways,
                                [&](const Habits& habits) { return HabitualSolver(sum, habits).output(); });
    };
    const auto couldGive = [habits = ways.front()](const judge::Case& test, const std::vector<int>& output) {
        const Sum& sum = sumIn(*test.puzzle);
        return sum.form == Form::Contest && HabitualSolver(sum, habits).accepts(output);
    };
    return {name, symptom, imitate, couldGive};
}

} // namespace

std::vector<judge::Mistake> usualMistakes() {
    // Hardly any sum catches this one in every search order, so each order is listed by itself.
    const auto topCarry = [](bool descending, bool alphabetical) {
        return mistakeOf("top-carry", Tr::tr("It answers as if a carry out of the top column were allowed."),
                         {{.dropsTopCarry = true, .descending = descending, .alphabetical = alphabetical}});
    };
    return {
        mistakeOf(
            "top-column-cut",
            Tr::tr("It answers as if it cut the top column at a + b + 1 ≥ N while its carry is unknown."),
            {{.topCut = Habits::WhileAnyBelowIsOpen}, {.topCut = Habits::WhileNextIsOpen}}),
        topCarry(false, false),
        topCarry(true, false),
        topCarry(false, true),
        topCarry(true, true),
        mistakeOf("leading-zeros", Tr::tr("It answers as if leading zeros were banned."),
                  {{.firstRowWithoutZero = 0}, {.firstRowWithoutZero = 2}}),
        mistakeOf("shared-digits", Tr::tr("It answers as if two letters could share a digit."),
                  {{.sharesDigits = true}, {.sharesDigits = true, .descending = true}}),
    };
}

} // namespace huisu::cryptarithm
