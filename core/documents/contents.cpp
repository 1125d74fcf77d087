#include "core/documents/contents.h"

#include "core/io/json.h"
#include "core/language/tr.h"
#include "core/puzzles/puzzles.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace huisu {

namespace {

/// In the order of Task.
constexpr std::array kTaskNames{"look", "ask-next", "ask-cut", "ask-return", "compare", "play"};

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
                                         {"bookmarks", List},
                                         {"description", Text},
                                         {"lesson", Object}});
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

/// The keys that a document and each of its stops have in common.
Result<Contents> searchFromJson(const QJsonObject& json) {
    const auto puzzle = findKind(json["kind"].toString()).and_then([&](const Kind* kind) {
        return kind->fromJson(json["puzzle"].toObject());
    });
    if (!puzzle)
        return failure(puzzle.error());
    Contents search{.puzzle = *puzzle, .counting = json["counting"].toBool()};
    if (!json["techniques"].isArray())
        return damaged("techniques");
    for (const auto& name : json["techniques"].toArray()) {
        if (!name.isString())
            return damaged("techniques");
        const auto technique = search.puzzle->kind().findTechnique(name.toString());
        if (!technique)
            return failure(technique.error());
        search.techniques = search.techniques.with(*technique);
    }
    if (!json.contains("position"))
        return search;
    return waypointFromJson(json["position"]).map([&](Waypoint place) {
        search.waypoint = std::move(place);
        return search;
    });
}

QJsonObject searchToJson(const Puzzle& puzzle, const Settings& settings,
                         const std::optional<Waypoint>& place) {
    QJsonArray techniques;
    for (const Technique& technique : puzzle.kind().techniques()) {
        if (settings.techniques.has(technique))
            techniques.append(technique.name);
    }
    QJsonObject json{{"kind", puzzle.kind().id()},
                     {"puzzle", puzzle.toJson()},
                     {"techniques", techniques},
                     {"counting", settings.counting}};
    if (place)
        json["position"] = waypointToJson(*place);
    return json;
}

Result<LessonStop> stopFromJson(const QJsonValue& item) {
    using enum JsonType;
    if (!item.isObject())
        return damaged("stops");
    const QJsonObject json = item.toObject();
    return checkTypes(json, {{"kind", Text},
                             {"puzzle", Object},
                             {"counting", Flag},
                             {"position", Object},
                             {"task", Text},
                             {"note", Text}})
        .and_then([&] { return searchFromJson(json); })
        .and_then([&](const Contents& search) -> Result<LessonStop> {
            LessonStop stop = search.stopAt(search.waypoint.value_or(Waypoint()));
            const auto* name = std::ranges::find(kTaskNames, json["task"].toString(kTaskNames.front()));
            if (name == kTaskNames.end() || !stop.allows(kTasks[name - kTaskNames.begin()]))
                return damaged("task");
            stop.task = kTasks[name - kTaskNames.begin()];
            stop.note = json["note"].toString();
            return stop;
        });
}

Result<Lesson> lessonFromJson(const QJsonObject& json) {
    if (const auto typed = checkTypes(json, {{"title", JsonType::Text}, {"stops", JsonType::List}}); !typed)
        return failure(typed.error());
    Lesson lesson{json["title"].toString()};
    for (const auto& item : json["stops"].toArray()) {
        const auto stop = stopFromJson(item);
        if (!stop)
            return failureAtStop(lesson.stops.size(), stop.error().message);
        lesson.stops.push_back(*stop);
    }
    return lesson;
}

QJsonObject lessonToJson(const Lesson& lesson) {
    QJsonArray stops;
    for (const LessonStop& stop : lesson.stops) {
        QJsonObject json = searchToJson(*stop.puzzle, stop.settings(), stop.place);
        json["task"] = kTaskNames[static_cast<std::size_t>(stop.task)];
        json["note"] = stop.note;
        stops.append(json);
    }
    return {{"title", lesson.title}, {"stops", stops}};
}

/// Version 1 has bookmarks in the document's own search, which become stops.
Result<void> addBookmarks(const QJsonArray& bookmarks, Contents& contents) {
    for (const auto& item : bookmarks) {
        if (!item.isObject())
            return damaged("bookmarks");
        const auto place = checkTypes(item.toObject(), {{"name", JsonType::Text}}).and_then([&] {
            return waypointFromJson(item);
        });
        if (!place)
            return failure(place.error());
        Lesson& lesson = contents.lesson ? *contents.lesson : contents.lesson.emplace(Lesson{contents.title});
        lesson.stops.push_back(contents.stopAt(*place, Task::Look, item.toObject().value("name").toString()));
    }
    return {};
}

} // namespace

Contents Contents::of(const LessonStop& stop) {
    return {.puzzle = stop.puzzle, .techniques = stop.techniques, .counting = stop.counting};
}

LessonStop Contents::stopAt(const Waypoint& place, Task task, const QString& note) const {
    return {puzzle, techniques, counting, place, task, note};
}

bool isDocument(const QString& text) {
    // A grid written as a C array starts with a brace too, but has no keys.
    return QStringView(text).trimmed().startsWith(u'{') && text.contains("\":");
}

Result<Contents> readDocument(const QString& text) {
    const auto parsed = parseDocument(text);
    if (!parsed)
        return failure(parsed.error());
    const QJsonObject& root = *parsed;
    const auto search = searchFromJson(root);
    if (!search)
        return failure(search.error());
    Contents contents = *search;
    contents.title = root["title"].toString();
    contents.description = root["description"].toString();
    if (root.contains("lesson")) {
        const auto lesson = lessonFromJson(root["lesson"].toObject());
        if (!lesson)
            return failure(lesson.error());
        contents.lesson = *lesson;
    }
    return addBookmarks(root["bookmarks"].toArray(), contents).map([&] { return contents; });
}

QByteArray writeDocument(const Contents& contents) {
    QJsonObject root =
        searchToJson(*contents.puzzle, {contents.techniques, contents.counting}, contents.waypoint);
    root["format"] = "huisu";
    root["title"] = contents.title;
    if (!contents.description.isEmpty())
        root["description"] = contents.description;
    if (contents.lesson)
        root["lesson"] = lessonToJson(*contents.lesson);
    const bool outgrowsVersion1 = contents.lesson || !contents.description.isEmpty();
    root["version"] = std::max(contents.puzzle->formatVersion(), outgrowsVersion1 ? 2 : 1);
    return QJsonDocument(root).toJson();
}

} // namespace huisu
