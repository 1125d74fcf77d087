#include "tests/ui/export/workbench.h"
#include "ui/export/animation.h"
#include "ui/puzzles/puzzles.h"

#include <QFileInfo>
#include <QImageReader>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgRenderer>

namespace huisu {
namespace {

/// Readers of pictures break lines and space letters as they please.
QString squeezed(QString text) {
    return text.remove(QRegularExpression(R"(\s)")).normalized(QString::NormalizationForm_KC);
}

testing::AssertionResult says(const QString& text, const QString& words) {
    if (squeezed(text).contains(squeezed(words)))
        return testing::AssertionSuccess();
    return testing::AssertionFailure()
           << words.toStdString() << " is not in " << text.left(2000).toStdString();
}

/// The share of pixels that plainly differ.
double difference(const QImage& one, const QImage& other) {
    int count = 0;
    for (int y = 0; y < one.height(); ++y) {
        for (int x = 0; x < one.width(); ++x)
            count += qAbs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))) > 24 ? 1 : 0;
    }
    return static_cast<double>(count) / one.width() / one.height();
}

QImage shrunk(const QImage& image) {
    return image.scaled(160, 160, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

TEST_F(Workbench, WritesTheTextsOfTheContestsSample) {
    const ExportRequest request = solvedRequest(puzzleFrom(kMayanSample));
    exported(request, "a.out");
    EXPECT_EQ(textOf("a.out"), "2 1 1\n3 1 1\n3 0 1\n");
    exported(request, "a.txt");
    EXPECT_TRUE(textOf("a.txt").startsWith(kAwkwardTitle + "\n\nSolved.\n"));
}

TEST_F(Workbench, JqReadsTheJsonOfTheContestsSample) {
    const ExportRequest request = solvedRequest(puzzleFrom(kMayanSample));
    EXPECT_EQ(readWith("jq", {"-c", "[.status, .moves]", exported(request, "a.json")}),
              R"(["solved",[[2,1,1],[3,1,1],[3,0,1]]])");
}

TEST_P(EachPuzzle, SvgHoldsItsWordsAsText) {
    const QString file = exported(request, "a.svg");
    EXPECT_EQ(xpath(file, "string(//*[name()='title'])"), kAwkwardTitle);
    EXPECT_EQ(xpath(file, "count(//*[name()='b' or name()='image'])"), "0");
    const QString words = xpath(file, "string(/*/*[name()='g'])");
    EXPECT_TRUE(says(words, kAwkwardTitle));
    for (const Scene& scene : request.puzzle->storyboard(*request.solution()))
        EXPECT_TRUE(says(words, scene.sentence));
}

TEST_P(EachPuzzle, PngAndSvgShowTheSamePictureInEitherTheme) {
    for (const Theme& theme : {Theme::light(), Theme::dark()}) {
        request.theme = theme;
        const QImage png(exported(request, "a.png"), "PNG");
        ASSERT_FALSE(png.isNull());
        EXPECT_EQ(png.pixelColor(0, 0), theme.surface);
        QImage svg(png.size() / 2, QImage::Format_RGB32);
        svg.fill(theme.surface);
        EXPECT_GT(difference(shrunk(png), shrunk(svg)), 0.04) << "the picture is blank";
        QPainter painter(&svg);
        QSvgRenderer(exported(request, "a.svg")).render(&painter);
        painter.end();
        EXPECT_LT(difference(shrunk(png), shrunk(svg)), 0.02);
    }
}

TEST_P(EachPuzzle, HandoutKeepsTheAnswerOffItsFirstPage) {
    const QString file = exported(request, "a.pdf");
    EXPECT_TRUE(says(readWith("pdfinfo", {file}), kAwkwardTitle));
    const QString first = readWith("pdftotext", {"-raw", "-l", "1", file, "-"});
    EXPECT_TRUE(says(first, kAwkwardTitle));
    EXPECT_TRUE(says(first, request.puzzle->scene().sentence));
    EXPECT_FALSE(says(first, "Contest output"));
    const QString rest = readWith("pdftotext", {"-raw", "-f", "2", file, "-"});
    for (const Scene& step : request.puzzle->replay(*request.solution()))
        EXPECT_TRUE(says(rest, step.sentence));
    EXPECT_TRUE(says(rest, "Contest output" + request.report->text(TextFormat::Contest)));
}

TEST_P(EachPuzzle, GifLoopsThroughTheFramesThatWereDrawn) {
    const Animation animation(request, solutionShots(request));
    QImageReader reader(exported(request, "a.gif"));
    EXPECT_EQ(reader.loopCount(), -1);
    ASSERT_EQ(reader.imageCount(), std::ssize(animation.frames()));
    const QImage first = animation.image(animation.frames().front());
    double mostChange = 0;
    for (const Animation::Frame& frame : animation.frames()) {
        const QImage image = reader.read();
        EXPECT_EQ(reader.nextImageDelay(), 10 * frame.centiseconds);
        if (frame.progress < 1)
            continue;
        ASSERT_EQ(image.size(), first.size());
        EXPECT_LT(difference(image, animation.image(frame)), 0.001);
        mostChange = qMax(mostChange, difference(image, first));
    }
    EXPECT_GT(mostChange, 0.01);
}

TEST_F(Workbench, GifOfFiveMovesOnAFullBoardIsUnderAMegabyte) {
    const ExportRequest request = solvedRequest(
        puzzleFrom("5\n3 2 4 2 2 1 0\n1 1 4 3 3 2 0\n2 1 1 4 4 1 1 0\n4 4 1 1 4 3 0\n3 4 4 3 3 2 0\n"));
    ASSERT_EQ(request.report->text(TextFormat::Contest).count('\n'), 5);
    EXPECT_LT(QFileInfo(exported(request, "a.gif")).size(), 1'000'000);
}

TEST_P(EachPuzzle, WebPageHasASlideForEachStepAndNeedsNothingElse) {
    const QString file = exported(request, "a.html");
    const std::vector<Scene> steps = request.puzzle->replay(*request.solution());
    EXPECT_EQ(xpath(file, "string(//h1)"), kAwkwardTitle);
    EXPECT_EQ(xpath(file, "count(//b | //@href | //@src[not(starts-with(., 'data:'))])"), "0");
    EXPECT_EQ(xpath(file, "count(//figure)").toInt(), std::ssize(steps) + 2);
    EXPECT_TRUE(says(xpath(file, "string(//figure[2])"), steps.front().sentence));
    EXPECT_EQ(xpath(file, "string(//pre)"), request.report->text(TextFormat::Contest).trimmed());
    const QString picture = xpath(file, "substring-after(//figure[last()]//img/@src, ',')");
    EXPECT_TRUE(QSvgRenderer(QByteArray::fromBase64(picture.toLatin1())).isValid());
}

TEST_F(Workbench, ASumOfManyWordsStaysLegibleAndSmall) {
    const ExportRequest request = solvedRequest(puzzleFrom(QString("AB + ").repeated(110) + "AB = ACCB"));
    const QString text = readWith("pdftotext", {"-raw", exported(request, "a.pdf"), "-"});
    EXPECT_TRUE(says(text, request.puzzle->text()));
    EXPECT_TRUE(says(text, request.puzzle->contestAnswer(request.report->outcome.solution.value())));
    const QString picture = xpath(exported(request, "a.html"), "substring-after(//img/@src, ',')");
    EXPECT_GT(QImage::fromData(QByteArray::fromBase64(picture.toLatin1()), "PNG").height(), 111 * 18);
    EXPECT_LT(QFileInfo(pathOf("a.html")).size(), 2'000'000);
}

TEST_F(Workbench, APictureTooLargeForItsFormatIsRefusedBeforeAnythingIsDrawn) {
    const QString word = QString("ABCDEFGH").repeated(8);
    ExportRequest request = solvedRequest(
        puzzleFrom((word + " + ").repeated(250) + word + " = " + (word + " + ").repeated(250) + word));
    request.cap = 20;
    for (const Format& format : {formatNamed(".svg"), formatNamed(".gif"), formatNamed(".html"),
                                 formatNamed(".gif", Content::Search)}) {
        const auto refused = exportToFile(format, request, pathOf("a"));
        EXPECT_TRUE(!refused &&
                    refused.error().message.contains("32,136 cells, the picture is too large for " +
                                                     format.extension.toUpper()));
    }
    EXPECT_EQ(files(), QStringList());
}

TEST_F(Workbench, ALongAnimationLosesFramesBeforeItIsRefused) {
    const ExportRequest request = solvedRequest(puzzleFrom(kMayanSample));
    const std::vector<Shot> shots = solutionShots(request);
    Animation animation(request, shots);
    const std::size_t all = animation.frames().size();
    ASSERT_TRUE(animation.fitInto(0.7 * animation.cost()));
    EXPECT_TRUE(animation.frames().size() < all && animation.frames().size() > shots.size());
    ASSERT_TRUE(animation.fitInto(0.3 * animation.cost()));
    EXPECT_EQ(animation.frames().size(), shots.size());
    EXPECT_FALSE(animation.fitInto(0.5 * animation.cost()));
}

TEST_F(Workbench, PreviewsOfPicturesHeedTheStop) {
    Stop stop;
    stop.request();
    for (const char* name : {".png", ".pdf", ".gif"})
        EXPECT_FALSE(formatNamed(name).preview(solvedRequest(puzzleFrom(kMayanSample)), {&stop})) << name;
}

TEST_F(Workbench, TellsOfAnImpossiblePuzzleAndOfAStoppedSearch) {
    ExportRequest request = solvedRequest(puzzleFrom(kImpossibleMayan));
    for (const auto& [status, contest, verdict] :
         {std::tuple(Status::Unsolvable, "-1\n", "Proved impossible"),
          std::tuple(Status::Stopped, "stopped\n", "Stopped before")}) {
        request.report->outcome.status = status;
        exported(request, "a.out");
        EXPECT_EQ(textOf("a.out"), contest);
        EXPECT_TRUE(says(xpath(exported(request, "a.svg"), "string(/)"), verdict));
        EXPECT_TRUE(says(xpath(exported(request, "a.html"), "string(//figure[last()])"), verdict));
        EXPECT_TRUE(says(readWith("pdftotext", {exported(request, "a.pdf"), "-"}), verdict));
        EXPECT_EQ(QImageReader(exported(request, "a.gif")).imageCount(), 2);
    }
}

TEST_F(Workbench, DropsFromATitleWhatXmlCannotHold) {
    ExportRequest request = solvedRequest(puzzleFrom(kMayanSample));
    request.title = QString("a\x01\n b") + QChar(0xffff) + QString(1000, 'c');
    EXPECT_EQ(xpath(exported(request, "a.svg"), "string(//*[name()='title'])"),
              "a b" + QString(157, 'c') + "…");
}

TEST_F(Workbench, ACancelledExportLeavesTheOldFileAndNothingElse) {
    ExportRequest request = solvedRequest(puzzleFrom(kMayanSample));
    request.cap = 4;
    const QString path = create("old", "as it was");
    for (const Format& format : allFormats()) {
        Stop stop;
        const auto cancelPartWay = [&](double share) {
            if (share > 0.1)
                stop.request();
        };
        EXPECT_FALSE(exportToFile(format, request, path, {&stop, cancelPartWay}))
            << format.title.toStdString();
        EXPECT_EQ(textOf("old"), "as it was");
        EXPECT_EQ(files(), QStringList("old"));
    }
}

TEST_F(Workbench, EveryFormatTellsOfAFullDisk) {
    if (!QFileInfo::exists("/dev/full"))
        GTEST_SKIP() << "this system has no device that is always full";
    ExportRequest request = solvedRequest(puzzleFrom(kImpossibleMayan));
    request.cap = 2;
    for (const Format& format : allFormats()) {
        const auto result = exportToFile(format, request, "/dev/full");
        ASSERT_FALSE(result) << format.title.toStdString();
        EXPECT_TRUE(says(result.error().message, "cannot be written"));
    }
}

} // namespace
} // namespace huisu
