#include "core/documents/lesson.h"

#include "core/io/json.h"
#include "core/language/tr.h"
#include "core/puzzles/puzzles.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace huisu {

namespace {

auto damaged(const QString& key) {
    return failure(Tr::tr("the document's \"%1\" is missing or damaged").arg(key));
}

QJsonObject waypointToJson(const Waypoint& waypoint) {
    QJsonArray path;
    for (const Choice choice : waypoint.path)
        path.append(static_cast<qint64>(choice));
    return {{"path", path}, {"step", nameOf(waypoint.kind)}};
}

Result<Waypoint> waypointFromJson(const QJsonValue& json) {
    const auto* name = std::ranges::find(kStepNames, json["step"].toString());
    if (name == kStepNames.end())
        return damaged("step");
    if (!json["path"].isArray())
        return damaged("path");
    Waypoint waypoint{{}, static_cast<StepKind>(name - kStepNames.begin())};
    for (const auto& item : json["path"].toArray()) {
        const qint64 code = item.toInteger(-1);
        if (code < 0 || code > std::numeric_limits<std::uint32_t>::max())
            return damaged("path");
        waypoint.path.push_back(static_cast<Choice>(code));
    }
    return waypoint;
}

Result<QJsonObject> parseDocument(const QString& text) {
    const QByteArray bytes = text.toUtf8();
    QJsonParseError error;
    QJsonObject root = QJsonDocument::fromJson(bytes, &error).object();
    if (error.error != QJsonParseError::NoError) {
        const QString before = QString::fromUtf8(bytes.left(error.offset));
        return failure(Tr::tr("the document is not valid JSON: %1").arg(error.errorString()),
                       static_cast<int>(before.count('\n')) + 1,
                       static_cast<int>(before.size() - before.lastIndexOf('\n')));
    }
    if (root.value("format") != "huisu")
        return failure(Tr::tr("this is JSON, but not a Huisu document"), 1, 1);
    using enum JsonType;
    // A newer version may have other types, and is refused for its number first.
    const auto typed = checkTypes(root, {{"version", Integer},
                                         {"kind", Text},
                                         {"title", Text},
                                         {"puzzle", Object},
                                         {"techniques", List},
                                         {"counting", Flag},
                                         {"position", Object},
                                         {"bookmarks", List}});
    const int version = root.value("version").toInt();
    if (version > kDocumentVersion) {
        return failure(Tr::tr("the document has format version %1, and this Huisu reads versions up "
                              "to %2; a newer Huisu will open it")
                           .arg(version)
                           .arg(kDocumentVersion));
    }
    if (!typed)
        return failure(typed.error());
    if (version < 1)
        return damaged("version");
    return root;
}

Result<void> readTechniques(const QJsonValue& names, Lesson& lesson) {
    if (!names.isArray())
        return damaged("techniques");
    for (const auto& name : names.toArray()) {
        if (!name.isString())
            return damaged("techniques");
        const auto technique = lesson.puzzle->kind().findTechnique(name.toString());
        if (!technique)
            return failure(technique.error());
        lesson.techniques = lesson.techniques.with(*technique);
    }
    return {};
}

Result<void> readWaypoints(const QJsonObject& root, Lesson& lesson) {
    if (root.contains("position")) {
        const auto waypoint = waypointFromJson(root["position"]);
        if (!waypoint)
            return failure(waypoint.error());
        lesson.waypoint = *waypoint;
    }
    for (const auto& item : root["bookmarks"].toArray()) {
        if (!item.isObject())
            return damaged("bookmarks");
        const auto waypoint = checkTypes(item.toObject(), {{"name", JsonType::Text}}).and_then([&] {
            return waypointFromJson(item);
        });
        if (!waypoint)
            return failure(waypoint.error());
        lesson.bookmarks.push_back({item.toObject().value("name").toString(), *waypoint});
    }
    return {};
}

} // namespace

bool isDocument(const QString& text) {
    // A grid written as a C array starts with a brace too, but has no keys.
    return QStringView(text).trimmed().startsWith(u'{') && text.contains("\":");
}

Result<Lesson> readLesson(const QString& text) {
    const auto parsed = parseDocument(text);
    if (!parsed)
        return failure(parsed.error());
    const QJsonObject& root = *parsed;
    const auto puzzle = findKind(root["kind"].toString()).and_then([&](const Kind* kind) {
        return kind->fromJson(root["puzzle"].toObject());
    });
    if (!puzzle)
        return failure(puzzle.error());
    Lesson lesson{
        .puzzle = *puzzle, .title = root["title"].toString(), .counting = root["counting"].toBool()};
    return readTechniques(root["techniques"], lesson)
        .and_then([&] { return readWaypoints(root, lesson); })
        .map([&] { return lesson; });
}

QByteArray writeLesson(const Lesson& lesson) {
    const Kind& kind = lesson.puzzle->kind();
    QJsonArray techniques;
    for (const Technique& technique : kind.techniques()) {
        if (lesson.techniques.has(technique))
            techniques.append(technique.name);
    }
    QJsonArray bookmarks;
    for (const Bookmark& bookmark : lesson.bookmarks) {
        QJsonObject item = waypointToJson(bookmark.waypoint);
        item["name"] = bookmark.name;
        bookmarks.append(item);
    }
    QJsonObject root{{"format", "huisu"},
                     {"version", lesson.puzzle->formatVersion()},
                     {"kind", kind.id()},
                     {"title", lesson.title},
                     {"puzzle", lesson.puzzle->toJson()},
                     {"techniques", techniques},
                     {"counting", lesson.counting},
                     {"bookmarks", bookmarks}};
    if (lesson.waypoint)
        root["position"] = waypointToJson(*lesson.waypoint);
    return QJsonDocument(root).toJson();
}

} // namespace huisu
