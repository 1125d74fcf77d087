#pragma once

#include "core/search/model.h"

#include <algorithm>
#include <bit>
#include <memory>

namespace huisu::queens {

inline constexpr int kLargestBoard = 16;

/// A column holds one queen, so a taken one is not tried.
inline constexpr Technique kFreeColumns{
    0, "free-columns", Technique::Role::Pruning, {Strategy::Textbook, Strategy::Skilled, Strategy::Fast}};
/// Every row needs a queen, so a board on which the next row has no safe cell is cut.
inline constexpr Technique kEmptyRow{1, "empty-row", Technique::Role::Pruning, {Strategy::Fast}};

/// Places a queen in each row from the top. A choice is row * 16 + column.
class Model {
public:
    struct State {
        int row = 0;
        // The columns of `row` that are attacked, along each of the three directions.
        unsigned straight = 0;
        unsigned rightwards = 0;
        unsigned leftwards = 0;

        [[nodiscard]] unsigned attacked() const { return straight | rightwards | leftwards; }
    };
    using Choices = unsigned; ///< the columns not yet tried
    using Memory = NoMemory;
    using Context = huisu::Context<Memory>;

    Model(int size, const Settings& settings) : size_(size), settings_(settings) {}

    [[nodiscard]] std::shared_ptr<const Model> without(TechniqueId technique) const {
        return std::make_shared<const Model>(
            size_, Settings{settings_.techniques.without(technique), settings_.counting});
    }

    [[nodiscard]] Goal goal() const { return settings_.counting ? Goal::All : Goal::First; }
    static Verdict start(State& /*root*/, Context& /*context*/) { return Verdict::open(); }

    Choices choices(const State& state, Context& context) const {
        if (!settings_.techniques.has(kFreeColumns))
            return allColumns();
        context.tally.uses[kFreeColumns] += std::popcount(state.straight);
        return allColumns() & ~state.straight;
    }

    static std::optional<Choice> next(const State& state, Choices& untried, Context& /*context*/) {
        if (untried == 0)
            return std::nullopt;
        const int column = std::countr_zero(untried);
        untried &= untried - 1;
        return Choice(state.row * kLargestBoard + column);
    }

    Verdict visit(const State& parent, Choice choice, State& child, Context& /*context*/) const {
        const unsigned queen = 1U << columnOf(choice);
        child = {parent.row + 1, parent.straight | queen, (parent.rightwards | queen) << 1,
                 (parent.leftwards | queen) >> 1};
        if ((parent.attacked() & queen) != 0)
            return Verdict::cut();
        if (child.row == size_)
            return Verdict::solved();
        if (settings_.techniques.has(kEmptyRow) && (allColumns() & ~child.attacked()) == 0)
            return Verdict::cut(kEmptyRow);
        return Verdict::open();
    }

    static std::vector<int> values(const State& /*state*/, const Path& path) {
        std::vector<int> columns;
        std::ranges::transform(path, std::back_inserter(columns), columnOf);
        return columns;
    }

    static int columnOf(Choice choice) { return static_cast<int>(choice) % kLargestBoard; }

private:
    [[nodiscard]] unsigned allColumns() const { return (1U << size_) - 1; }

    int size_;
    Settings settings_;
};

} // namespace huisu::queens
