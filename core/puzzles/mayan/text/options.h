#pragma once

#include "core/contract/options.h"
#include "core/puzzles/mayan/rules/level.h"

// A level's rules as options of the command line.
namespace huisu::mayan {

OptionSpec sizeOption();
OptionSpec verticalOption();
OptionSpec fewestOption();
OptionSpec movesOption();

/// What the options ask for.
struct AskedRules {
    Level level; ///< has no blocks
    bool hasSize = false;
    bool hasMoves = false;

    [[nodiscard]] bool hasAny() const { return hasSize || hasMoves || level.vertical || level.fewest; }
};

Result<AskedRules> rulesOf(const Options& options);
/// Where the rules differ from the contest's.
Options optionsOf(const Level& level);

} // namespace huisu::mayan
