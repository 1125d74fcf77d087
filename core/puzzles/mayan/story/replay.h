#pragma once

#include "core/contract/puzzle.h"
#include "core/puzzles/mayan/rules/level.h"

namespace huisu::mayan {

// What is shown and said of a level before any search, and of its solution afterwards.

Scene taskScene(const Level& level);
std::vector<Problem> problemsOf(const Level& level);

std::vector<Scene> replayOf(const Level& level, const std::vector<Move>& moves);
std::vector<Scene> storyboardOf(const Level& level, const std::vector<Move>& moves);
QString readableText(const Level& level, const std::vector<Move>& moves);

} // namespace huisu::mayan
