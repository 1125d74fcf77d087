#include "core/documents/source.h"
#include "core/explore/explorer.h"
#include "core/puzzles/puzzles.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <QJsonArray>
#include <gtest/gtest.h>

namespace huisu {

namespace {

Contents sampleContents(const Kind& kind) {
    return {kind.examples().front().puzzle,
            "<b>第一课</b> \"one\"",
            kind.techniquesOf(Strategy::Fast).without(0),
            true,
            Waypoint{{Choice(7), Choice(0xffffffff)}, StepKind::Cut},
            "It teaches & tells."};
}

/// A stop for each task, with the kinds in turn.
Lesson sampleLesson() {
    Lesson lesson{"第二课"};
    for (const Task task : kTasks) {
        const Kind& kind = *allKinds()[lesson.stops.size() % allKinds().size()];
        lesson.stops.push_back({kind.examples().back().puzzle,
                                kind.techniquesOf(Strategy::Skilled),
                                task == Task::Look,
                                {{Choice(3)}, StepKind::Cut},
                                task,
                                "<i>one</i>\n\"two\""});
    }
    return lesson;
}

void expectSame(const Lesson& read, const Lesson& saved) {
    EXPECT_EQ(read.title, saved.title);
    ASSERT_EQ(read.stops.size(), saved.stops.size());
    for (std::size_t index = 0; index < read.stops.size(); ++index) {
        LessonStop stop = read.stops[index];
        EXPECT_TRUE(areSame(*stop.puzzle, *saved.stops[index].puzzle));
        stop.puzzle = saved.stops[index].puzzle;
        EXPECT_EQ(stop, saved.stops[index]) << index;
    }
}

Contents storedAs(const QString& name) {
    return readSourceFile(QString(HUISU_SOURCE_DIR "/tests/release/%1.huisu").arg(name))
        .value()
        .document.value();
}

bool isVisited(const LessonStop& stop) {
    Explorer explorer(stop.puzzle, stop.settings());
    return explorer.travel(toWaypoint(stop.place), 60) && explorer.snapshot().place() == stop.place;
}

QString withKey(const Contents& contents, const QString& key, const QJsonValue& value) {
    QJsonObject json = QJsonDocument::fromJson(writeDocument(contents)).object();
    json[key] = value;
    return QString::fromUtf8(QJsonDocument(json).toJson());
}

} // namespace

TEST(Document, ComesBackWhole) {
    for (const Kind* kind : allKinds()) {
        const Contents saved = sampleContents(*kind);
        const Contents read = readSourceBytes(writeDocument(saved)).value().document.value();
        EXPECT_EQ(read.puzzle->toJson(), saved.puzzle->toJson());
        EXPECT_EQ(read.title, saved.title);
        EXPECT_EQ(read.techniques, saved.techniques);
        EXPECT_TRUE(read.counting);
        EXPECT_EQ(read.waypoint, saved.waypoint);
        EXPECT_EQ(read.description, saved.description);
        EXPECT_FALSE(read.lesson);
    }
}

TEST(Document, ALessonComesBackWhole) {
    Contents saved = sampleContents(*allKinds().front());
    saved.lesson = sampleLesson();
    expectSame(readSourceBytes(writeDocument(saved)).value().document.value().lesson.value(), *saved.lesson);
}

TEST(Document, IsWrittenAsVersionOneUnlessItHoldsMore) {
    const auto versionOf = [](const Contents& contents) {
        return QJsonDocument::fromJson(writeDocument(contents))["version"].toInt();
    };
    const PuzzlePtr puzzle = allKinds().front()->examples().front().puzzle;
    EXPECT_EQ(versionOf({.puzzle = puzzle, .title = "plain"}), 1);
    EXPECT_EQ(versionOf({.puzzle = puzzle, .description = "more"}), 2);
    EXPECT_EQ(versionOf({.puzzle = puzzle, .lesson = Lesson()}), 2);
}

TEST(Document, ADamagedStopIsRefusedByItsNumberAndKey) {
    Contents contents = sampleContents(*allKinds().front());
    contents.lesson = sampleLesson();
    const QJsonObject lesson = QJsonDocument::fromJson(writeDocument(contents))["lesson"].toObject();
    const QJsonObject atTheStart{{"path", QJsonArray()}, {"step", "start"}};
    for (const auto& [key, value, blamed] :
         std::initializer_list<std::tuple<QString, QJsonValue, QString>>{{"note", 1, "note"},
                                                                         {"task", "dance", "task"},
                                                                         {"techniques", "all", "techniques"},
                                                                         {"kind", "chess", "chess"},
                                                                         {"position", atTheStart, "task"}}) {
        QJsonArray stops = lesson["stops"].toArray();
        QJsonObject third = stops[2].toObject();
        third[key] = value;
        stops[2] = third;
        const QString message =
            readSource(withKey(contents, "lesson", QJsonObject{{"stops", stops}})).error().message;
        EXPECT_TRUE(message.startsWith("stop 3 of") && message.contains(blamed)) << message.toStdString();
    }
}

TEST(Document, NewerAndDamagedDocumentsAreRefusedByName) {
    const Contents contents = sampleContents(*allKinds().front());
    EXPECT_TRUE(readSource(withKey(contents, "version", 3)).error().message.contains("format version 3"));
    EXPECT_TRUE(readSource(withKey(contents, "kind", "chess")).error().message.contains("chess"));
    EXPECT_TRUE(readSource(withKey(contents, "position", 5)).error().message.contains("position"));
    EXPECT_FALSE(readSource(withKey(contents, "puzzle", QJsonObject())));
    EXPECT_EQ(readSource("{\n\"format\": \"huisu\",\n\"version\" 1}").error().line, 3);
    EXPECT_TRUE(readSource("{\"a\":" + QString(5000, '[')).error().message.contains("nested"));
}

TEST(Document, AKeyOfTheWrongTypeIsRefusedByName) {
    const Contents contents = sampleContents(*findKind("cryptarithm").value());
    const auto expectRefusal = [&](const QString& key, const QJsonValue& value, const QString& blamed) {
        const auto source = readSource(withKey(contents, key, value));
        EXPECT_TRUE(!source && source.error().message.contains('"' + blamed + '"')) << blamed.toStdString();
    };
    for (const QString key : {"version", "kind", "title", "puzzle", "techniques", "counting", "position",
                              "bookmarks", "description", "lesson"})
        expectRefusal(key, 1.5, key);
    expectRefusal("counting", "true", "counting");
    expectRefusal("techniques", QJsonArray{1}, "techniques");
    expectRefusal("bookmarks", QJsonArray{"here"}, "bookmarks");
    expectRefusal("bookmarks", QJsonArray{QJsonObject{{"name", 1}, {"path", QJsonArray()}, {"step", "try"}}},
                  "name");
    expectRefusal("position", QJsonObject{{"path", 1}, {"step", "try"}}, "path");
    expectRefusal("position", QJsonObject{{"path", QJsonArray()}, {"step", 1}}, "step");
    for (const auto& [key, value] : {std::pair<QString, QJsonValue>{"leadingZeros", "true"}, {"given", 1}}) {
        QJsonObject sum = contents.puzzle->toJson();
        sum[key] = value;
        expectRefusal("puzzle", sum, key);
    }
}

TEST(Document, OptionsThatWouldChangeItsPuzzleAreRefused) {
    const Kind* mayan = findKind("mayan").value();
    const QString document = QString::fromUtf8(writeDocument(sampleContents(*mayan)));
    for (const Options& options : {Options{{"moves", "19"}}, Options{{"size", "5x9"}},
                                   Options{{"fewest", ""}}, Options{{"moves", "many"}}}) {
        const auto source = readSource(document, {nullptr, options});
        ASSERT_FALSE(source);
        EXPECT_TRUE(source.error().message.contains("--" + options.firstKey()));
    }
    EXPECT_FALSE(readSource(document, {findKind("sudoku").value()}));
    EXPECT_TRUE(readSource(document, {mayan, {{"size", "5x7"}, {"base", "16"}, {"threads", "1"}}}));
}

// These files stay as they are for good: every release must open them.
TEST(Document, VersionOneFilesOpenWhereTheyStood) {
    struct Stored {
        const char* kind;
        const char* answer;
        StepKind step;
    };
    for (const auto& [kind, answer, step] :
         {Stored{"mayan", "2 1 1\n3 1 1\n3 0 1\n", StepKind::Cut},
          Stored{"cryptarithm", "1 0 3 4 2\n", StepKind::Cut}, Stored{"sudoku", "2906\n", StepKind::Try}}) {
        const Contents contents = storedAs(QString("version-1/") + kind);
        EXPECT_EQ(contents.puzzle->contestAnswer(contents.puzzle->solveFast().solution.value()), answer);
        EXPECT_EQ(contents.waypoint.value().kind, step);
        EXPECT_TRUE(isVisited(contents.stopAt(*contents.waypoint))) << kind;
        ASSERT_EQ(contents.lesson.value().stops.size(), 1U);
        EXPECT_TRUE(isVisited(contents.lesson->stops.front())) << kind;
    }
}

TEST(Document, TheBookmarksOfVersionOneAreStops) {
    const Contents contents = storedAs("version-1/mayan");
    const Lesson expected{"sample.in",
                          {{contents.puzzle,
                            contents.techniques,
                            false,
                            {{Choice(512), Choice(512), Choice(513)}, StepKind::Cut},
                            Task::Look,
                            "Dead end: the moves are used up, with 12 blocks left."}}};
    expectSame(contents.lesson.value(), expected);
    expectSame(readDocument(writeDocument(contents)).value().lesson.value(), expected);
    EXPECT_FALSE(storedAs("version-1/box").lesson);
}

TEST(Document, TheLessonOfVersionTwoOpensWithEveryTaskAtItsPlace) {
    const Lesson lesson = storedAs("version-2/lesson").lesson.value();
    EXPECT_EQ(lesson.title, "Backtracking in ten minutes");
    for (const Task task : kTasks)
        EXPECT_GT(std::ranges::count(lesson.stops, task, &LessonStop::task), 0);
    for (const LessonStop& stop : lesson.stops)
        EXPECT_TRUE(isVisited(stop) && !stop.note.isEmpty()) << stop.note.toStdString();
}

} // namespace huisu
