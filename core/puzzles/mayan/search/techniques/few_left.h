// Blocks vanish only in runs of three or more, and no move adds any. So a board on which some colour has one
// or two blocks left can never be cleared.
#pragma once

#include "core/puzzles/mayan/rules/board.h"
#include "core/search/technique.h"

namespace huisu::mayan {

inline constexpr Technique kFewLeft{
    1, "few-left", Technique::Role::Pruning, {Strategy::Textbook, Strategy::Skilled, Strategy::Fast}};

template <int Quads>
bool hasFewLeft(const Blocks<Quads>& blocks) {
    return blocks.scarce() != 0;
}

} // namespace huisu::mayan
