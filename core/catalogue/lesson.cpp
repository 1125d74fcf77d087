#include "core/catalogue/lesson.h"

#include "core/catalogue/catalogue.h"
#include "core/catalogue/words.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace huisu {

namespace {

auto damaged(const QString& key) {
    return failure(CatalogueWords::tr("the document's \"%1\" is missing or damaged").arg(key));
}

QJsonObject positionToJson(const Position& position) {
    QJsonArray path;
    for (const Choice choice : position.path)
        path.append(static_cast<qint64>(choice));
    return {{"path", path}, {"step", nameOf(position.kind)}};
}

Result<Position> positionFromJson(const QJsonValue& json) {
    const auto* name = std::ranges::find(kStepNames, json["step"].toString());
    if (name == kStepNames.end() || !json["path"].isArray())
        return damaged("position");
    Position position{{}, static_cast<StepKind>(name - kStepNames.begin())};
    for (const auto& item : json["path"].toArray()) {
        const qint64 code = item.toInteger(-1);
        if (code < 0 || code > std::numeric_limits<std::uint32_t>::max())
            return damaged("path");
        position.path.push_back(static_cast<Choice>(code));
    }
    return position;
}

Result<QJsonObject> parseDocument(const QString& text) {
    const QByteArray bytes = text.toUtf8();
    QJsonParseError error;
    QJsonObject root = QJsonDocument::fromJson(bytes, &error).object();
    if (error.error != QJsonParseError::NoError) {
        const QString before = QString::fromUtf8(bytes.left(error.offset));
        return failure(CatalogueWords::tr("the document is not valid JSON: %1").arg(error.errorString()),
                       static_cast<int>(before.count('\n')) + 1,
                       static_cast<int>(before.size() - before.lastIndexOf('\n')));
    }
    if (root.value("format") != "huisu")
        return failure(CatalogueWords::tr("this is JSON, but not a Huisu document"), 1, 1);
    const int version = root.value("version").toInt();
    if (version < 1)
        return damaged("version");
    if (version > kDocumentVersion) {
        return failure(
            CatalogueWords::tr("the document has format version %1, and this Huisu reads versions up "
                               "to %2; a newer Huisu will open it")
                .arg(version)
                .arg(kDocumentVersion));
    }
    return root;
}

Result<void> readTechniques(const QJsonValue& names, Lesson& lesson) {
    if (!names.isArray())
        return damaged("techniques");
    for (const auto& name : names.toArray()) {
        const auto id = lesson.puzzle->kind().findTechnique(name.toString());
        if (!id)
            return failure(id.error());
        lesson.techniques = lesson.techniques.with(*id);
    }
    return {};
}

Result<void> readPositions(const QJsonObject& root, Lesson& lesson) {
    if (root.contains("position")) {
        const auto position = positionFromJson(root["position"]);
        if (!position)
            return failure(position.error());
        lesson.position = *position;
    }
    for (const auto& item : root["bookmarks"].toArray()) {
        const auto position = positionFromJson(item);
        if (!position)
            return failure(position.error());
        lesson.bookmarks.push_back({item.toObject().value("name").toString(), *position});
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
        .and_then([&] { return readPositions(root, lesson); })
        .map([&] { return lesson; });
}

QByteArray writeLesson(const Lesson& lesson) {
    const Kind& kind = lesson.puzzle->kind();
    QJsonArray techniques;
    TechniqueId id = 0;
    for (const Technique& technique : kind.techniques()) {
        if (lesson.techniques.has(id++))
            techniques.append(technique.name);
    }
    QJsonArray bookmarks;
    for (const Bookmark& bookmark : lesson.bookmarks) {
        QJsonObject item = positionToJson(bookmark.position);
        item["name"] = bookmark.name;
        bookmarks.append(item);
    }
    QJsonObject root{{"format", "huisu"},
                     {"version", kDocumentVersion},
                     {"kind", kind.id()},
                     {"title", lesson.title},
                     {"puzzle", lesson.puzzle->toJson()},
                     {"techniques", techniques},
                     {"counting", lesson.counting},
                     {"bookmarks", bookmarks}};
    if (lesson.position)
        root["position"] = positionToJson(*lesson.position);
    return QJsonDocument(root).toJson();
}

} // namespace huisu
