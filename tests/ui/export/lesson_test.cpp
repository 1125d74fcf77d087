#include "core/lessons/course.h"
#include "tests/ui/export/workbench.h"

namespace huisu {
namespace {

/// A game, a step, a question two steps later, and a comparison.
ExportRequest lessonRequest() {
    const std::vector<LessonStop> stops = course().stops;
    ExportRequest request{.puzzle = stops[0].puzzle, .title = kAwkwardTitle};
    request.lesson.stops = {stops[0], stops[1], stops[2], stops[9]};
    request.lesson.stops[1].note = kAwkwardTitle;
    return request;
}

TEST_F(Workbench, AWorksheetAsksFirstAndAnswersOnAPageOfItsOwn) {
    const QString file = exported(lessonRequest(), "sheet.pdf", Content::Lesson);
    const QStringList pages = readWith("pdftotext", {"-raw", file, "-"}).split(u'\f', Qt::SkipEmptyParts);
    const QString tasks = pages.first(pages.size() - 1).join(u' ').simplified();
    for (const char* words : {"No word starts with 0", "&amp; \\N %1 @@title@@",
                              "Which choice does the search try next?", "1,659"})
        EXPECT_TRUE(tasks.contains(words)) << words;
    for (const char* answer : {"Try B = 7", "takes back only B = 8", "Answers"})
        EXPECT_FALSE(tasks.contains(answer)) << answer;
    EXPECT_TRUE(pages.back().startsWith("Answers") && pages.back().contains("(b) B = 7"))
        << pages.back().toStdString();
    EXPECT_EQ(pages.size() % 2, 1) << "the answers are on the back of a task";
    EXPECT_EQ(tasks.count("No word starts with 0"), 1);
}

TEST_F(Workbench, ALessonsPageHasEveryStepAndKeepsNotesAsText) {
    const QString file = exported(lessonRequest(), "lesson.html", Content::Lesson);
    EXPECT_EQ(xpath(file, "string(//h1)"), kAwkwardTitle);
    EXPECT_EQ(xpath(file, "string(//section[2]//p[@class='note'])"), kAwkwardTitle);
    EXPECT_EQ(xpath(file, "count(//@href | //@src[not(starts-with(., 'data:'))])"), "0");
    EXPECT_EQ(xpath(file, "count(//section[@class='stop'])"), "4");
    EXPECT_EQ(xpath(file, "count(//section[@class='step'][count(.//img) = 2])"), "3") << "steps 2, 4 and 5";
    EXPECT_EQ(xpath(file, "string(//button[@class='right'])"), "b B = 7");
    EXPECT_EQ(xpath(file, "count(//section[.//button]//p[contains(., 'Next:')])"), "0");
}

} // namespace
} // namespace huisu
