#include "app/common/search_options.h"
#include "app/export/export_command.h"
#include "core/documents/contents.h"
#include "core/io/files.h"
#include "tests/ui/export/workbench.h"

#include <QImage>

namespace huisu {
namespace {

class ExportCommand : public Workbench {
protected:
    /// Runs `huisu FILE --export OUT OPTION...` on a file that holds `input`.
    int run(const QString& input, const QString& out, const QStringList& options = {}) {
        Arguments arguments({}, {});
        addExportOptions(arguments);
        SearchOptions::addTo(arguments);
        addPuzzleOptions(arguments);
        EXPECT_TRUE(arguments.parse(QStringList{create("in.txt", input), "--export", pathOf(out)} + options));
        testing::internal::CaptureStderr();
        const int status = runExport(arguments);
        messages = QString::fromStdString(testing::internal::GetCapturedStderr());
        return status;
    }

    QString messages;
};

TEST_F(ExportCommand, WritesQuietlyInTheFormatOfTheExtension) {
    EXPECT_EQ(run(kMayanSample, "a.OUT"), 0);
    EXPECT_EQ(textOf("a.OUT"), "2 1 1\n3 1 1\n3 0 1\n");
    EXPECT_EQ(messages, "");
    EXPECT_EQ(run(kMayanSample, "a.png", {"--theme", "dark"}), 0);
    EXPECT_EQ(QImage(pathOf("a.png")).pixelColor(0, 0), Theme::dark().surface);
}

TEST_F(ExportCommand, ExportsALessonOnlyWhenAskedTo) {
    const QString document = readFile(HUISU_SOURCE_DIR "/tests/release/version-1/mayan.huisu").value();
    EXPECT_EQ(run(document, "a.html"), 0);
    EXPECT_FALSE(textOf("a.html").contains("Dead end: the moves are used up"));
    EXPECT_EQ(run(document, "a.html", {"--content", "lesson"}), 0);
    EXPECT_TRUE(textOf("a.html").contains("Dead end: the moves are used up"));
    EXPECT_EQ(run(kMayanSample, "b.pdf", {"--content", "lesson"}), 2);
    EXPECT_TRUE(messages.contains("there is no lesson"));
}

TEST_F(ExportCommand, ALessonWithoutATitleIsNotNamedAfterOneOfItsPuzzles) {
    const PuzzlePtr puzzle = puzzleFrom(kMayanSample);
    const QString document = writeDocument({.puzzle = puzzle, .lesson = Lesson{{}, {{puzzle}}}});
    EXPECT_EQ(run(document, "a.html", {"--content", "lesson"}), 0);
    EXPECT_EQ(xpath(pathOf("a.html"), "string(//h1)"), "Lesson");
}

TEST_F(ExportCommand, TakesThePuzzleAndSearchOptions) {
    EXPECT_EQ(run(kImpossibleMayan, "a.out"), 0);
    EXPECT_EQ(textOf("a.out"), "-1\n");
    EXPECT_EQ(run(kImpossibleMayan, "a.out", {"--fewest"}), 0);
    EXPECT_EQ(textOf("a.out"), "4 2 -1\n");
    EXPECT_EQ(run(QString(81, '.'), "a.out", {"--strategy", "textbook", "--time-limit", "0.01"}), 3);
    EXPECT_EQ(textOf("a.out"), "stopped\n");
}

TEST_F(ExportCommand, ExportsTheTreeAndSaysThatTheCapWasReached) {
    EXPECT_EQ(run(kMayanSample, "a.svg", {"--content", "tree", "--cap", "4", "--title", "Mine"}), 0);
    EXPECT_TRUE(messages.contains("The cap on nodes, 4,"));
    EXPECT_EQ(xpath(pathOf("a.svg"), "string(//*[name()='title'])"), "Mine");
}

TEST_F(ExportCommand, NeverPassesOverPuzzlesInSilence) {
    const QString both = kImpossibleMayan + '\n' + kMayanSample;
    EXPECT_EQ(run(both, "a.out"), 0);
    EXPECT_TRUE(messages.contains("--pick"));
    EXPECT_EQ(run(both, "a.out", {"--pick", "2"}), 0);
    EXPECT_EQ(textOf("a.out"), "2 1 1\n3 1 1\n3 0 1\n");
}

TEST_F(ExportCommand, RefusesBadUsageByNameAndWritesNothing) {
    const auto refuses = [&](const QString& input, const QString& out, const QStringList& options,
                             const QString& cause) {
        EXPECT_EQ(run(input, out, options), 2);
        EXPECT_TRUE(messages.contains(cause)) << messages.toStdString();
        EXPECT_EQ(files(), QStringList("in.txt"));
        EXPECT_EQ(textOf("in.txt"), input);
    };
    refuses(kMayanSample, "a.bmp", {}, ".png");
    refuses(kMayanSample, "a.png", {"--content", "tree"}, ".svg .dot");
    refuses(kMayanSample, "a.gif", {"--from", "3"}, "--content search");
    refuses(kMayanSample, "a.dot", {"--cap", "0"}, "--cap");
    refuses(kMayanSample, "a.jsonl", {"--from", "99999999"}, "the search ends at step");
    refuses(kMayanSample, "a.out", {"--pick", "2"}, "--pick");
    refuses(kMayanSample, "in.txt", {}, "own file");
    refuses(kMayanSample, "missing/a.out", {}, "cannot be written");
    refuses("1\n99 0\n0\n0\n0\n0\n", "a.out", {}, "in.txt:2:1: ");
}

} // namespace
} // namespace huisu
