#include "core/puzzles/cryptarithm/search/techniques/whole_sum.h"

#include "core/puzzles/cryptarithm/search/extremes.h"

#include <span>

namespace huisu::cryptarithm {

namespace {

/// Those of the digits whose product with the weight lies from low to high.
Range digitsReaching(std::int64_t low, std::int64_t high, std::int64_t weight, Range digits) {
    if (weight < 0)
        return digitsReaching(-high, -low, -weight, digits);
    low = std::max(low, weight * digits.low);
    high = std::min(high, weight * digits.high);
    if (low > high)
        return {1, 0};
    return weight == 0
               ? digits
               : Range{static_cast<int>((low + weight - 1) / weight), static_cast<int>(high / weight)};
}

} // namespace

int WholeSum::columnsWeighed(const Sum& sum) {
    const int width = sum.width();
    int count = 0;
    for (std::int64_t room = (std::int64_t{1} << 61) / sum.wordCount(); room >= sum.base && count < width;
         room /= sum.base)
        ++count;
    return count;
}

WholeSum::WholeSum(const Sum& sum, const Columns& columns, const State& root)
    : allDigits_(SmallSet::below(columns.base)) {
    for (int letter = 0; letter < columns.letterCount; ++letter)
        weights_.push_back({letter, 0});
    const int first = columns.count() - columnsWeighed(sum);
    leastRest_ = root.carries[first].low;
    greatestRest_ = root.carries[first].high;
    std::int64_t placeValue = 1;
    for (const Column& column : std::span(columns.list).subspan(first)) {
        for (const Column::Term& term : column.terms)
            weights_[term.letter].value += term.weight * placeValue;
        leastRest_ += (column.constant + column.worms.low) * placeValue;
        greatestRest_ += (column.constant + column.worms.high) * placeValue;
        placeValue *= columns.base;
    }
    std::ranges::sort(weights_, {},
                      [](const Weight& weight) { return std::pair(-std::abs(weight.value), weight.letter); });
}

WholeSum::Balance WholeSum::balanceOf(const State& state) const {
    SmallSet freeDigits = allDigits_;
    std::int64_t known = 0;
    for (const Weight& weight : weights_) {
        if (!state.open.contains(weight.letter)) {
            freeDigits -= state.digits[weight.letter];
            known += weight.value * state.digits[weight.letter].lowest();
        }
    }
    const Weight* heaviest = nullptr;
    Extremes added(freeDigits);
    Extremes taken(freeDigits);
    for (const Weight& weight : weights_) {
        if (!state.open.contains(weight.letter))
            continue;
        if (heaviest == nullptr)
            heaviest = &weight;
        else if (weight.value > 0)
            added.add(weight.value);
        else
            taken.add(-weight.value);
    }
    if (heaviest == nullptr)
        return {};
    return {heaviest->letter, heaviest->value, known, leastRest_ + added.least() - taken.greatest(),
            greatestRest_ + added.greatest() - taken.least()};
}

bool WholeSum::guide(State& state) const {
    const auto [letter, weight, known, leastRest, greatestRest] = balanceOf(state);
    if (letter < 0)
        return true;
    const SmallSet digits = state.digits[letter];
    const Range window = digitsReaching(-(known + greatestRest), -(known + leastRest), weight, digits.hull());
    if (digits.restrictedTo(window).isEmpty())
        return state.fail(Failure::Kind::Unbalanced, letter);
    state.next = {{Unknown::Kind::Letter, letter}, window, window.middle()};
    return true;
}

} // namespace huisu::cryptarithm
