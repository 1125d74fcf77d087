#include "core/puzzles/mayan/text/json.h"

#include "core/io/json.h"
#include "core/language/tr.h"

#include <QJsonArray>

#include <algorithm>

namespace huisu::mayan {

namespace {

tl::unexpected<Diagnostic> badKey(const char* key) {
    return failure(Tr::tr("the Mayan puzzle's \"%1\" is missing or out of range").arg(key));
}

std::optional<Columns> columnsFromJson(const QJsonArray& json, Size size) {
    if (json.size() != size.width)
        return std::nullopt;
    Columns columns;
    for (const auto& column : json) {
        if (!column.isArray() || column.toArray().size() > size.height)
            return std::nullopt;
        std::vector<Colour>& colours = columns.emplace_back();
        for (const auto& colour : column.toArray())
            colours.push_back(colour.toInt());
        if (std::ranges::any_of(colours, [](Colour colour) { return colour < 1 || colour > kMaxColour; }))
            return std::nullopt;
    }
    return columns;
}

} // namespace

QJsonObject jsonOf(const Level& level) {
    QJsonArray columns;
    for (const std::vector<Colour>& colours : columnsOf(level.size, level.board)) {
        QJsonArray column;
        std::ranges::for_each(colours, [&](Colour colour) { column.append(colour); });
        columns.append(column);
    }
    return {{"width", level.size.width},  {"height", level.size.height}, {"moves", level.moves},
            {"vertical", level.vertical}, {"fewest", level.fewest},      {"columns", columns}};
}

Result<Level> levelFromJson(const QJsonObject& json) {
    using enum JsonType;
    const auto typed = checkTypes(json, {{"width", Integer},
                                         {"height", Integer},
                                         {"moves", Integer},
                                         {"vertical", Flag},
                                         {"fewest", Flag},
                                         {"columns", List}});
    if (!typed)
        return failure(typed.error());
    Level level{.size = {json["width"].toInt(), json["height"].toInt()},
                .moves = json["moves"].toInt(),
                .vertical = json["vertical"].toBool(),
                .fewest = json["fewest"].toBool()};
    if (!level.size.isValid())
        return badKey(Size{level.size.width, Size::kMinSide}.isValid() ? "height" : "width");
    if (level.moves < 1 || level.moves > Level::kMaxMoves)
        return badKey("moves");
    const std::optional<Columns> columns = columnsFromJson(json["columns"].toArray(), level.size);
    if (!columns)
        return badKey("columns");
    level.board = boardOf(level.size, *columns);
    return level;
}

QJsonObject answerToJson(const std::vector<Move>& moves) {
    QJsonArray list;
    for (const Move& move : moves)
        list.append(QJsonArray{move.x, move.y, static_cast<int>(move.direction)});
    return {{"moves", list}};
}

} // namespace huisu::mayan
