#include "core/catalogue/catalogue.h"
#include "core/catalogue/source.h"
#include "core/explore/explorer.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <gtest/gtest.h>

namespace huisu {

namespace {

Lesson sampleLesson(const Kind& kind) {
    return {kind.examples().front().puzzle,
            "<b>第一课</b> \"one\"",
            kind.techniquesOf(Strategy::Fast).without(0),
            true,
            Position{{Choice(7), Choice(0xffffffff)}, StepKind::Cut},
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
        EXPECT_EQ(read.position, saved.position);
        EXPECT_EQ(read.bookmarks, saved.bookmarks);
    }
}

TEST(Lesson, NewerAndDamagedDocumentsAreRefusedByName) {
    const Lesson lesson = sampleLesson(*allKinds().front());
    EXPECT_TRUE(readSource(withKey(lesson, "version", 2)).error().message.contains("format version 2"));
    EXPECT_TRUE(readSource(withKey(lesson, "kind", "chess")).error().message.contains("chess"));
    EXPECT_TRUE(readSource(withKey(lesson, "position", 5)).error().message.contains("position"));
    EXPECT_FALSE(readSource(withKey(lesson, "puzzle", QJsonObject())));
    EXPECT_EQ(readSource("{\n\"format\": \"huisu\",\n\"version\" 1}").error().line, 3);
    EXPECT_TRUE(readSource("{\"a\":" + QString(5000, '[')).error().message.contains("nested"));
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
        EXPECT_EQ(lesson.position->kind, step);
        for (const Position& position : {*lesson.position, lesson.bookmarks.front().position}) {
            Explorer explorer(lesson.puzzle->search({lesson.techniques}));
            ASSERT_TRUE(explorer.travel(toPosition(position), 60));
            EXPECT_EQ((Position{explorer.snapshot().path, explorer.snapshot().step.kind}), position) << kind;
        }
    }
}

} // namespace huisu
