#include "core/puzzles/mayan/text/options.h"

#include "core/language/tr.h"
#include "core/puzzles/mayan/text/writer.h"

namespace huisu::mayan {

OptionSpec sizeOption() {
    return {"size", "WxH", Tr::tr("Mayan: the board's columns and rows (default 5x7).")};
}

OptionSpec verticalOption() {
    return {"vertical", {}, Tr::tr("Mayan: a block may also swap with the block above it.")};
}

OptionSpec fewestOption() {
    return {"fewest", {}, Tr::tr("Mayan: find the shortest solution of at most n moves.")};
}

OptionSpec movesOption() {
    return {"moves", "N", Tr::tr("Mayan: the number of moves, in place of the file's.")};
}

Result<AskedRules> rulesOf(const Options& options) {
    Level level{.vertical = options.contains("vertical"), .fewest = options.contains("fewest")};
    const bool hasSize = options.contains("size");
    if (hasSize) {
        const QStringList sides = options["size"].toLower().replace(u'×', u'x').split(u'x');
        level.size = {sides.front().toInt(), sides.back().toInt()};
        if (sides.size() != 2 || !level.size.isValid()) {
            return failure(Tr::tr("--size takes WxH with sides of 3 to 10 and at most 64 cells, not \"%1\"")
                               .arg(options["size"]));
        }
    }
    return numberOption(options, "moves", 1, Level::kMaxMoves).map([&](std::optional<int> moves) {
        level.moves = moves.value_or(level.moves);
        return AskedRules{level, hasSize, moves.has_value()};
    });
}

Options optionsOf(const Level& level) {
    Options options;
    if (level.size != Size{})
        options["size"] = sizeText(level.size);
    if (level.vertical)
        options["vertical"] = {};
    if (level.fewest)
        options["fewest"] = {};
    return options;
}

} // namespace huisu::mayan
