#include "core/documents/source.h"
#include "core/explore/explorer.h"
#include "core/puzzles/puzzles.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <QJsonArray>
#include <gtest/gtest.h>

namespace huisu {

namespace {

Lesson sampleLesson(const Kind& kind) {
    return {kind.examples().front().puzzle,
            "<b>第一课</b> \"one\"",
            kind.techniquesOf(Strategy::Fast).without(0),
            true,
            Waypoint{{Choice(7), Choice(0xffffffff)}, StepKind::Cut},
            {{"here", {{Choice(3)}, StepKind::Backtrack}}}};
}

QString withKey(const Lesson& lesson, const QString& key, const QJsonValue& value) {
    QJsonObject json = QJsonDocument::fromJson(writeLesson(lesson)).object();
    json[key] = value;
    return QString::fromUtf8(QJsonDocument(json).toJson());
}

} // namespace

TEST(Lesson, ComesBackWhole) {
    for (const Kind* kind : allKinds()) {
        const Lesson saved = sampleLesson(*kind);
        const Lesson read = readSourceBytes(writeLesson(saved)).value().lesson.value();
        EXPECT_EQ(read.puzzle->toJson(), saved.puzzle->toJson());
        EXPECT_EQ(read.title, saved.title);
        EXPECT_EQ(read.techniques, saved.techniques);
        EXPECT_TRUE(read.counting);
        EXPECT_EQ(read.waypoint, saved.waypoint);
        EXPECT_EQ(read.bookmarks, saved.bookmarks);
    }
}

TEST(Lesson, NewerAndDamagedDocumentsAreRefusedByName) {
    const Lesson lesson = sampleLesson(*allKinds().front());
    EXPECT_TRUE(readSource(withKey(lesson, "version", 3)).error().message.contains("format version 3"));
    EXPECT_TRUE(readSource(withKey(lesson, "kind", "chess")).error().message.contains("chess"));
    EXPECT_TRUE(readSource(withKey(lesson, "position", 5)).error().message.contains("position"));
    EXPECT_FALSE(readSource(withKey(lesson, "puzzle", QJsonObject())));
    EXPECT_EQ(readSource("{\n\"format\": \"huisu\",\n\"version\" 1}").error().line, 3);
    EXPECT_TRUE(readSource("{\"a\":" + QString(5000, '[')).error().message.contains("nested"));
}

TEST(Lesson, AKeyOfTheWrongTypeIsRefusedByName) {
    const Lesson lesson = sampleLesson(*findKind("cryptarithm").value());
    const auto expectRefusal = [&](const QString& key, const QJsonValue& value, const QString& blamed) {
        const auto source = readSource(withKey(lesson, key, value));
        EXPECT_TRUE(!source && source.error().message.contains('"' + blamed + '"')) << blamed.toStdString();
    };
    for (const QString key :
         {"version", "kind", "title", "puzzle", "techniques", "counting", "position", "bookmarks"})
        expectRefusal(key, 1.5, key);
    expectRefusal("counting", "true", "counting");
    expectRefusal("techniques", QJsonArray{1}, "techniques");
    expectRefusal("bookmarks", QJsonArray{"here"}, "bookmarks");
    expectRefusal("bookmarks", QJsonArray{QJsonObject{{"name", 1}, {"path", QJsonArray()}, {"step", "try"}}},
                  "name");
    expectRefusal("position", QJsonObject{{"path", 1}, {"step", "try"}}, "path");
    expectRefusal("position", QJsonObject{{"path", QJsonArray()}, {"step", 1}}, "step");
    for (const auto& [key, value] : {std::pair<QString, QJsonValue>{"leadingZeros", "true"}, {"given", 1}}) {
        QJsonObject sum = lesson.puzzle->toJson();
        sum[key] = value;
        expectRefusal("puzzle", sum, key);
    }
}

TEST(Lesson, OptionsThatWouldChangeItsPuzzleAreRefused) {
    const Kind* mayan = findKind("mayan").value();
    const QString document = QString::fromUtf8(writeLesson(sampleLesson(*mayan)));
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
TEST(Lesson, VersionOneFilesOpenWhereTheyStood) {
    struct Stored {
        const char* kind;
        const char* answer;
        StepKind step;
    };
    for (const auto& [kind, answer, step] :
         {Stored{"mayan", "2 1 1\n3 1 1\n3 0 1\n", StepKind::Cut},
          Stored{"cryptarithm", "1 0 3 4 2\n", StepKind::Cut}, Stored{"sudoku", "2906\n", StepKind::Try}}) {
        const QString path = QString(HUISU_SOURCE_DIR "/tests/release/version-1/%1.huisu").arg(kind);
        const Lesson lesson = readSourceFile(path).value().lesson.value();
        EXPECT_EQ(lesson.puzzle->contestAnswer(lesson.puzzle->solveFast().solution.value()), answer);
        ASSERT_EQ(lesson.bookmarks.size(), 1U);
        EXPECT_EQ(lesson.waypoint->kind, step);
        for (const Waypoint& waypoint : {*lesson.waypoint, lesson.bookmarks.front().waypoint}) {
            Explorer explorer(lesson.puzzle, {lesson.techniques});
            ASSERT_TRUE(explorer.travel(toWaypoint(waypoint), 60));
            EXPECT_EQ((Waypoint{explorer.snapshot().path, explorer.snapshot().step.kind}), waypoint) << kind;
        }
    }
}

} // namespace huisu
