#pragma once

#include "core/puzzles/mayan/rules/level.h"
#include "core/search/step.h"

#include <optional>

// A choice is a move, x | y << 4 | (g + 1) << 8, or at the root of a search for the fewest moves the length
// of solution to look for, n | 1 << 12.
namespace huisu::mayan {

inline constexpr std::uint32_t kLengthFlag = 1U << 12;

constexpr Choice choiceOf(Move move) {
    return static_cast<Choice>(move.x | move.y << 4 | (static_cast<int>(move.direction) + 1) << 8);
}

constexpr Choice choiceOfLength(int moves) {
    return static_cast<Choice>(moves | kLengthFlag);
}

constexpr std::optional<int> lengthOf(Choice choice) {
    const auto code = static_cast<std::uint32_t>(choice);
    return (code & kLengthFlag) != 0 ? std::optional<int>(code ^ kLengthFlag) : std::nullopt;
}

/// Of a choice that is not a length.
constexpr Move moveOf(Choice choice) {
    const auto code = static_cast<int>(choice);
    return {code & 15, code >> 4 & 15, static_cast<Direction>((code >> 8) - 1)};
}

} // namespace huisu::mayan
