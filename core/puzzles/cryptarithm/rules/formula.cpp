#include "core/puzzles/cryptarithm/rules/formula.h"

#include <algorithm>
#include <optional>
#include <variant>

namespace huisu::cryptarithm {

namespace {

/// The rows of one digit of a long division's quotient that is not 0.
struct DivisionStep {
    int column = 0;   ///< Of the digit.
    int divided = 0;  ///< The word that is divided, as far as that column.
    int multiple = 0; ///< The word that is taken from it.
};

class FormulaBuilder {
public:
    FormulaBuilder(const Sum& sum, Formula& formula)
        : sum_(sum), numbers_(formula.numbers), laws_(formula.laws), joints_(sum.joints) {}

    void addEquations() {
        while (next_ < sum_.wordCount()) {
            const Piece left = side();
            const Piece right = side();
            if (std::holds_alternative<Law>(left))
                valueOf(left, valueOf(right));
            else if (std::holds_alternative<Law>(right))
                valueOf(right, valueOf(left));
            else
                addSame(valueOf(left), valueOf(right));
        }
    }

    void addMultiplication() {
        const int product = sum_.wordCount() - 1;
        for (int row = kFirstPartialProduct; row < product; ++row) {
            const int digit = addDigit(kMultiplier, sum_.shiftOf(row), row);
            if (!sum_.word(row).empty())
                laws_.push_back({Law::Kind::Product, partOf(kMultiplicand), digit, partOf(row)});
        }
        laws_.push_back({Law::Kind::Product, partOf(kMultiplicand), partOf(kMultiplier), partOf(product)});
    }

    void addDivision() {
        const int remainder = sum_.wordCount() - 1;
        const int divisor = partOf(kDivisor);
        std::vector<DivisionStep> steps;
        for (int multiple = kDividend + 1; multiple < remainder; multiple += 2) {
            addDigit(kQuotient, sum_.shiftOf(multiple), multiple);
            if (!sum_.word(multiple).empty())
                steps.push_back({sum_.shiftOf(multiple), multiple - 1, multiple});
        }
        for (auto step = steps.begin(); step != steps.end(); ++step) {
            const int next = step + 1 == steps.end() ? remainder : step[1].divided;
            const int broughtDown = step->column - sum_.shiftOf(next);
            const int left = partOf(next, broughtDown);
            laws_.push_back(
                {Law::Kind::Product, divisor, partOf(kQuotient, step->column, 1), partOf(step->multiple)});
            laws_.push_back({Law::Kind::Difference,
                             partOf(step->divided, step == steps.begin() ? step->column : 0),
                             partOf(step->multiple), left});
            laws_.push_back({Law::Kind::Less, left, divisor, left});
            if (broughtDown > 0)
                addSame(partOf(kDividend, sum_.shiftOf(next), broughtDown), partOf(next, 0, broughtDown));
        }
        // These follow from the rows, and tie the last digits together sooner.
        laws_.push_back({Law::Kind::Less, partOf(remainder), divisor, partOf(remainder)});
        const int taken = valueOf(Law{Law::Kind::Product, divisor, partOf(kQuotient)});
        laws_.push_back({Law::Kind::Sum, taken, partOf(remainder), partOf(kDividend)});
    }

private:
    /// A number, or a law that still lacks its result.
    using Piece = std::variant<int, Law>;

    int partOf(int word, int column = 0, int most = kMaxPlaces) {
        const Part part{word, column, std::clamp(static_cast<int>(sum_.word(word).size()) - column, 0, most)};
        const auto index = static_cast<int>(std::ranges::find(numbers_, part) - numbers_.begin());
        if (index == std::ssize(numbers_))
            numbers_.push_back(part);
        return index;
    }

    int valueOf(const Piece& piece, std::optional<int> result = std::nullopt) {
        if (const int* number = std::get_if<int>(&piece))
            return *number;
        if (!result)
            numbers_.emplace_back();
        Law law = std::get<Law>(piece);
        law.result = result.value_or(static_cast<int>(numbers_.size()) - 1);
        if (law.kind == Law::Kind::Quotient)
            laws_.push_back({Law::Kind::NotZero, law.second, law.second, law.second});
        laws_.push_back(law);
        return law.result;
    }

    void addSame(int first, int result) {
        laws_.push_back({Law::Kind::Same, first, partOf(0, 0, 0), result});
    }

    int addDigit(int word, int column, int row) {
        const int digit = partOf(word, column, 1);
        laws_.push_back({sum_.word(row).empty() ? Law::Kind::Zero : Law::Kind::NotZero, digit, digit, digit});
        return digit;
    }

    /// Whether one of the two signs comes next, within the present brackets.
    [[nodiscard]] bool goesOnWith(Sign one, Sign other) const {
        return next_ < sum_.wordCount() && joints_[next_ - 1].closes == 0 &&
               (joints_[next_].sign == one || joints_[next_].sign == other);
    }

    Piece side() {
        Piece piece = term();
        while (goesOnWith(Sign::Plus, Sign::Minus)) {
            const Law::Kind kind = joints_[next_].sign == Sign::Plus ? Law::Kind::Sum : Law::Kind::Difference;
            piece = Law{kind, valueOf(piece), valueOf(term())};
        }
        return piece;
    }

    Piece term() {
        Piece piece = factor();
        while (goesOnWith(Sign::Times, Sign::Over)) {
            const Law::Kind kind =
                joints_[next_].sign == Sign::Times ? Law::Kind::Product : Law::Kind::Quotient;
            piece = Law{kind, valueOf(piece), valueOf(factor())};
        }
        return piece;
    }

    Piece factor() {
        if (joints_[next_].opens == 0)
            return partOf(next_++);
        --joints_[next_].opens;
        const Piece inside = side();
        --joints_[next_ - 1].closes;
        return inside;
    }

    const Sum& sum_;
    std::vector<Part>& numbers_;
    std::vector<Law>& laws_;
    std::vector<Joint> joints_; ///< With the brackets that are not read yet.
    int next_ = 0;
};

} // namespace

Formula::Formula(const Sum& sum) {
    FormulaBuilder builder(sum, *this);
    if (sum.form == Form::Multiplication)
        builder.addMultiplication();
    else if (sum.form == Form::Division)
        builder.addDivision();
    else
        builder.addEquations();
}

} // namespace huisu::cryptarithm
