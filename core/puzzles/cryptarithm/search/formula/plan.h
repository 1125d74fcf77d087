#pragma once

#include "core/puzzles/cryptarithm/rules/formula.h"
#include "core/puzzles/cryptarithm/search/formula/state.h"
#include "core/puzzles/cryptarithm/search/state.h"

#include <array>

namespace huisu::cryptarithm::formula {

/// The numbers or laws that are still to be looked at, the first first.
class Agenda {
public:
    void add(int item) { parts_[item / kPerPart] |= SmallSet::of(item % kPerPart); }
    void add(const Agenda& other) {
        for (std::size_t part = 0; part < parts_.size(); ++part)
            parts_[part] |= other.parts_[part];
    }
    /// -1 where none is left.
    int take() {
        for (int part = 0; part < std::ssize(parts_); ++part) {
            if (SmallSet& items = parts_[part]; !items.isEmpty()) {
                const int first = items.lowest();
                ++items;
                return part * kPerPart + first;
            }
        }
        return -1;
    }

private:
    static constexpr int kPerPart = 64;
    /// A long division has the most: six numbers and five laws for two words.
    std::array<SmallSet, (3 * kMaxFormulaWords + kPerPart) / kPerPart> parts_{};
};

/// A formula as the search sees it. Each letter, worm-eaten place and written digit has a slot for its
/// digits.
struct Plan : Formula {
    explicit Plan(const Sum& sum);

    [[nodiscard]] int slotOf(Place place) const;
    /// Of a letter or a worm-eaten place.
    [[nodiscard]] Place placeOf(int slot) const;
    [[nodiscard]] Unknown unknownAt(int slot) const;
    /// So many last digits are followed, for the product of two endings to fit in 64 bits.
    [[nodiscard]] int longestEnding() const { return static_cast<int>(powers.size()) - 1; }

    int base = 0;
    int letterCount = 0;
    int unknownCount = 0;
    std::vector<std::vector<int>> slotsOf; ///< For each number, from the right.
    std::vector<Agenda> numbersAt;         ///< For each slot.
    std::vector<Agenda> lawsOf;            ///< For each number.
    /// All unknown slots, in the order of the textbook search.
    std::vector<int> order;
    std::size_t operandCount = 0;     ///< So many of the first give all the others.
    std::vector<std::int64_t> powers; ///< Of the base.
    /// Before any law is looked at. Its bounds are of 64 bits where no law can outgrow those.
    State opening;

private:
    void orderSlots(const Sum& sum);
    void open(const Sum& sum);
};

} // namespace huisu::cryptarithm::formula
