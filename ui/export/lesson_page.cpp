#include "ui/export/html.h"

#include "core/language/tr.h"
#include "ui/compare/ladder_chart.h"
#include "ui/export/stop_figures.h"
#include "ui/puzzles/puzzles.h"
#include "ui/widgets/drawing.h"

namespace huisu {

namespace {

/// Every step has two pictures, so these keep the file small enough to send.
constexpr std::size_t kMostStepsOfAWay = 40;
constexpr std::size_t kMostStepsOfAPage = 400;

QString paragraph(const char* style, const QString& text) {
    return text.isEmpty() ? QString() : QString("<p class=\"%1\">%2</p>\n").arg(style, text.toHtmlEscaped());
}

QString imageOf(const Figure& figure, const QString& description, const Theme& theme) {
    constexpr double kMostPixels = 1e6;
    const Figure picture = figure.on(theme.surface);
    const QString svg = svgAddress(picture);
    return QString("<img alt=\"%1\" width=\"%2\" height=\"%3\" src=\"%4\"/>\n")
        .arg(description.toHtmlEscaped(), QString::number(picture.width()), QString::number(picture.height()),
             svg.size() <= kLargestSvg ? svg : pngAddress(picture.scaled(2), kMostPixels));
}

/// Each button holds what is said once it is pressed.
QString questionHtml(const Question& question) {
    QString options;
    for (std::size_t option = 0; option < question.options.size(); ++option)
        options +=
            QString("<button class=\"%1\" data-verdict=\"%2\"><b>%3</b> %4</button>\n")
                .arg(option == question.right ? "right" : "wrong", question.verdictOn(option).toHtmlEscaped(),
                     Question::letterOf(option), question.options[option].text.toHtmlEscaped());
    return paragraph("question", question.text) +
           QString("<div class=\"options\">\n%1</div><details><summary>%2</summary>\n%3%4</details>\n")
               .arg(options, Tr::tr("Show the answer").toHtmlEscaped(),
                    "<p class=\"verdict\"></p>" + paragraph("question", question.answer()),
                    paragraph("text", reasonsOf(question)));
}

QString solutionHtml(const Visit& visit, const Theme& theme) {
    QString scenes = paragraph("text", visit.verdict);
    for (const Scene& scene : visit.solution)
        scenes +=
            "<figure>" +
            imageOf(sceneFigure(painterOf(*visit.stop.puzzle), scene, theme), Tr::tr("Solution"), theme) +
            paragraph("text", scene.sentence) + "</figure>\n";
    return paragraph("question", Tr::tr("Solve it yourself.")) +
           QString("<details><summary>%1</summary>\n%2</details>\n")
               .arg(Tr::tr("Show the answer").toHtmlEscaped(), scenes);
}

class SlideWriter {
public:
    SlideWriter(const Visit& visit, const QString& place, const Theme& theme)
        : visit_(visit), place_(place), theme_(theme) {}

    [[nodiscard]] QString all() const {
        QString html;
        for (const Snapshot& step : visit_.approach) {
            const bool followsGap = visit_.leftOut > 0 && &step == visit_.approach.data();
            const QString gap =
                followsGap ? Tr::tr("Steps left out before this one: %1.").arg(fullCount(visit_.leftOut))
                           : QString();
            html += slide("step", step,
                          paragraph("aside", joined(Tr::tr("The search runs on, one step at a time."), gap)));
        }
        html += slide("stop", visit_.shown, card(), task());
        for (const Snapshot& step : visit_.outcome)
            html += slide("step", step, paragraph("aside", Tr::tr("See what the search does.")));
        return html;
    }

private:
    [[nodiscard]] QString card() const {
        const Note note = noteOf(visit_.stop);
        return paragraph("note heading", note.heading) + paragraph("note", note.text) +
               paragraph("question", visit_.isLost ? lostStopRemark() : QString()) +
               paragraph("question below", visit_.shown.question
                                               ? Tr::tr("There is a question under the pictures.")
                                               : QString());
    }

    [[nodiscard]] QString task() const {
        if (visit_.shown.question)
            return questionHtml(*visit_.shown.question);
        return visit_.stop.task == Task::Play ? solutionHtml(visit_, theme_) : QString();
    }

    [[nodiscard]] QString slide(const char* sort, const Snapshot& step, const QString& card,
                                const QString& task = {}) const {
        const LessonStop& stop = visit_.stop;
        const QString board = paragraph("aside rules", briefOf(*stop.puzzle)) +
                              imageOf(boardFigure(stop, step, theme_), Tr::tr("The board"), theme_) +
                              paragraph("text", storyOf(stop, step));
        const std::optional<Figure> side = sideFigure(visit_, step, theme_);
        const QString description =
            visit_.showsComparisonAt(step) ? ladderLines(visit_.trials).join(u'\n') : Tr::tr("Search tree");
        return QString(
                   "<section class=\"%1\">\n<div class=\"card\">%2%3</div>\n<div class=\"board\">%4</div>\n"
                   "<div class=\"side\">%5</div>\n<div class=\"task\">%6</div></section>\n")
            .arg(sort, paragraph("aside", place_), card, board,
                 side ? imageOf(*side, description, theme_) : QString(), task);
    }

    const Visit& visit_;
    QString place_;
    const Theme& theme_;
};

} // namespace

Result<QByteArray> lessonPage(ExportRequest request, const Progress& progress) {
    request.stop = progress.stop;
    const std::size_t count = request.lesson.stops.size();
    const auto visits =
        visitsOf(request, qMin(kMostStepsOfAWay, kMostStepsOfAPage / qMax<std::size_t>(count, 1)));
    if (!visits)
        return failure(visits.error());
    QString slides;
    for (std::size_t index = 0; index < count; ++index) {
        if (!progress.goesOn(static_cast<double>(index) / static_cast<double>(count)))
            return cancelled();
        slides +=
            SlideWriter((*visits)[index], Tr::tr("%1 of %2").arg(index + 1).arg(count), request.theme).all();
    }
    return filledPage(
        ":/export/lesson_page.html", request,
        {{"previous", Tr::tr("Back")}, {"next", Tr::tr("Continue")}, {"skip", Tr::tr("Skip ahead")}}, slides);
}

} // namespace huisu
