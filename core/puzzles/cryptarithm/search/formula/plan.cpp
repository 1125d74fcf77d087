#include "core/puzzles/cryptarithm/search/formula/plan.h"

#include <ranges>

namespace huisu::cryptarithm::formula {

namespace {

/// Leaves room to compare shares of a range.
constexpr std::int64_t kLargestNarrow = std::int64_t{1} << 58;
constexpr std::int64_t kLargestEnding = std::int64_t{1} << 31;

/// Bounds that each number keeps whatever its digits are, and whether every product of two fits in 64 bits.
std::pair<std::vector<Bounds<Wide>>, bool> widestBounds(const Formula& formula, int base) {
    std::vector<Bounds<Wide>> bounds;
    bounds.reserve(formula.numbers.size());
    for (const Part& part : formula.numbers)
        bounds.push_back({0, pow(Wide(base), part.length) - 1});
    bool isNarrow = true;
    for (const Law& law : formula.laws) {
        const Wide first = bounds[law.first].high;
        const Wide second = bounds[law.second].high;
        const Wide most = law.kind == Law::Kind::Quotient ? first
                          : law.multiplies()              ? first * second
                                                          : first + second;
        if (Bounds<Wide>& result = bounds[law.result];
            !formula.numbers[law.result].isWritten() && most > result.high)
            result = {-most, most};
    }
    for (const Law& law : formula.laws) {
        const Wide product = law.multiplies() ? bounds[law.part()].high * bounds[law.second].high : 0;
        isNarrow = isNarrow && std::max({product, bounds[law.first].high, bounds[law.second].high,
                                         bounds[law.result].high}) <= kLargestNarrow;
    }
    return {bounds, isNarrow};
}

} // namespace

Plan::Plan(const Sum& sum)
    : Formula(sum),
      base(sum.base),
      letterCount(sum.letterCount()),
      unknownCount(letterCount + sum.wormCount()),
      slotsOf(numbers.size()),
      numbersAt(unknownCount + base),
      lawsOf(numbers.size()),
      powers{1} {
    for (int number = 0; number < std::ssize(numbers); ++number) {
        const Part& part = numbers[number];
        for (int column = part.column; column < part.column + part.length; ++column) {
            slotsOf[number].push_back(slotOf(*placeInColumn(sum.word(part.word), column)));
            numbersAt[slotsOf[number].back()].add(number);
        }
    }
    for (int index = 0; index < std::ssize(laws); ++index) {
        for (const int number : {laws[index].first, laws[index].second, laws[index].result})
            lawsOf[number].add(index);
    }
    while (powers.back() * base <= kLargestEnding)
        powers.push_back(powers.back() * base);
    orderSlots(sum);
    open(sum);
}

int Plan::slotOf(Place place) const {
    if (place.kind == Place::Kind::Letter)
        return place.value;
    return (place.kind == Place::Kind::Worm ? letterCount : unknownCount) + place.value;
}

Place Plan::placeOf(int slot) const {
    return slot < letterCount ? Place{Place::Kind::Letter, slot}
                              : Place{Place::Kind::Worm, slot - letterCount};
}

Unknown Plan::unknownAt(int slot) const {
    const auto [kind, index] = placeOf(slot);
    return {kind == Place::Kind::Letter ? Unknown::Kind::Letter : Unknown::Kind::Worm, index};
}

/// A person guesses only the numbers that are calculated with: from the right, but in a long division from
/// the left.
void Plan::orderSlots(const Sum& sum) {
    std::vector<char> isListed(unknownCount);
    const auto add = [&](const Place* place) {
        if (place != nullptr && place->kind != Place::Kind::Digit &&
            std::exchange(isListed[slotOf(*place)], 1) == 0)
            order.push_back(slotOf(*place));
    };
    std::vector<char> isResult(sum.wordCount());
    for (const Law& law : laws) {
        const Part& result = numbers[law.multiplies() ? law.whole() : law.result];
        if (law.hasResult() && result.isWritten())
            isResult[result.word] = 1;
    }
    const int width = sum.width();
    const auto addFromTheRight = [&](char ofResults) {
        for (int column = 0; column < width; ++column) {
            for (int word = 0; word < sum.wordCount(); ++word)
                add(isResult[word] == ofResults ? placeInColumn(sum.word(word), column) : nullptr);
        }
    };
    if (sum.form == Form::Division) {
        for (const int word : {kDivisor, kQuotient, sum.wordCount() - 1})
            std::ranges::for_each(sum.word(word), [&](const Place& place) { add(&place); });
    }
    addFromTheRight(0);
    operandCount = order.size();
    addFromTheRight(1);
}

void Plan::open(const Sum& sum) {
    opening.digits.assign(unknownCount, SmallSet::below(base));
    for (int digit = 0; digit < base; ++digit)
        opening.digits.push_back(SmallSet::of(digit));
    for (const Word& word : sum.words) {
        if (sum.bansLeadingZero(word) && word.front().kind != Place::Kind::Digit)
            opening.digits[slotOf(word.front())] -= SmallSet::of(0);
    }
    opening.endings.resize(numbers.size());
    opening.firstOpen.resize(numbers.size(), -1);
    auto& [narrow, wide] = opening.bounds;
    const auto [bounds, isNarrow] = widestBounds(*this, base);
    for (const Bounds<Wide>& each : bounds) {
        if (isNarrow)
            narrow.push_back({static_cast<std::int64_t>(each.low), static_cast<std::int64_t>(each.high)});
        else
            wide.push_back(each);
    }
}

} // namespace huisu::cryptarithm::formula
