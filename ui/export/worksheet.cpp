#include "ui/export/pages.h"

#include "core/language/tr.h"
#include "ui/export/sheet.h"
#include "ui/export/stop_figures.h"
#include "ui/tree/option_marks.h"
#include "ui/widgets/drawing.h"

namespace huisu {

namespace {

constexpr double kPartGap = 5;

Figure asideText(const QString& text, double width) {
    return textFigure(text, width, {pictureFont(kBodySize - 2), Theme::light().muted});
}

Figure boldText(const QString& text, double width) {
    return textFigure(text, width, {pictureFont(kBodySize, QFont::Bold), Theme::light().text});
}

/// A box to tick, the badge that the tree has too, and the text.
Figure optionFigure(const Question& question, std::size_t option, double width) {
    constexpr QSizeF kLead(36, 15);
    const Figure lead{kLead, [option](QPainter& painter) {
                          const Theme& theme = Theme::light();
                          drawRounded(painter, {1, 3, 10, 10}, 1, Qt::NoBrush, QPen(theme.text, 0.7));
                          painter.scale(0.5, 0.5);
                          paintBadge(painter, {34, 2, 26, 26}, option, theme);
                      }};
    return rowOf({lead, bodyText(question.options[option].text, width - kLead.width())}, 0);
}

/// The picture stays on one page with what is said and asked of it.
Figure taskFigure(const Visit& visit, double width) {
    // Small enough for two stops to share a page, as a rule.
    constexpr double kTallest = 175;
    const Figure pictures = stopFigure(visit, width, Theme::light()).shrunkInto({width, kTallest});
    std::vector<Figure> parts{pictures.centredIn({width, pictures.height() + kPartGap})};
    if (visit.isLost)
        parts.push_back(boldText(lostStopRemark(), width));
    if (const QString story = storyOf(visit.stop, visit.shown); !story.isEmpty())
        parts.push_back(textFigure(story, width, {pictureFont(kBodySize - 2), Theme::light().text}));
    if (visit.stop.task == Task::Play)
        parts.push_back(boldText(Tr::tr("Solve it yourself."), width));
    if (const std::optional<Question>& question = visit.shown.question) {
        parts.push_back(boldText(question->text, width));
        for (std::size_t option = 0; option < question->options.size(); ++option)
            parts.push_back(optionFigure(*question, option, width));
    }
    return columnOf(std::move(parts), kLineGap);
}

/// Whole on one page, unless its note is too long for that.
void addStop(Pager& pager, const QString& heading, const Visit& visit) {
    const double width = pager.room().width();
    std::vector<Figure> blocks;
    const Note note = noteOf(visit.stop);
    if (!note.text.isEmpty())
        blocks = bodyLines(note.text, width);
    if (!note.heading.isEmpty())
        blocks.insert(blocks.begin(), boldText(note.heading, width));
    blocks.push_back(asideText(briefOf(*visit.stop.puzzle), width));
    blocks.push_back(taskFigure(visit, width));
    if (const Figure whole = columnOf(blocks, kLineGap); whole.height() < 0.9 * pager.room().height())
        blocks = {whole};
    pager.addSection(heading, std::move(blocks), kLineGap);
}

std::vector<Figure> answerTo(const Visit& visit, ExportRequest request, double width) {
    if (const std::optional<Question>& question = visit.shown.question) {
        const QString right = Tr::tr("(%1) %2")
                                  .arg(Question::letterOf(question->right))
                                  .arg(question->options[question->right].text);
        const QString reasons = reasonsOf(*question);
        if (question->evidence.isEmpty())
            return {boldText(right, width), bodyText(reasons, width)};
        // The evidence speaks of marks on the board.
        const Figure board = boardFigure(visit.stop, visit.outcome.back(), request.theme).scaled(0.45);
        return {columnOf({boldText(right, width),
                          rowOf({board, bodyText(reasons, width - board.width() - kBlockGap)}, kBlockGap)},
                         kPartGap)};
    }
    if (visit.stop.task != Task::Play)
        return {};
    if (visit.solution.empty())
        return {bodyText(visit.verdict, width)};
    constexpr int kMostColumns = 4;
    constexpr double kTallest = 150;
    request.puzzle = visit.stop.puzzle;
    std::vector<Figure> rows = storyboardRows(
        request, visit.solution, evenColumns(static_cast<int>(visit.solution.size()), kMostColumns),
        {width, kTallest}, kBodySize - 2);
    rows.front() = columnOf({bodyText(visit.verdict, width), rows.front()}, kPartGap);
    return rows;
}

} // namespace

Result<std::vector<Figure>> worksheetPages(ExportRequest request, const QSizeF& paper) {
    request.theme = Theme::light();
    return visitsOf(request, 0).map([&](const std::vector<Visit>& visits) {
        Pager pager(paper);
        const double width = pager.room().width();
        const TextStyle title{pictureFont(22, QFont::Bold), request.theme.text};
        const auto headingOf = [&](std::size_t index) {
            return Tr::tr("%1. %2").arg(index + 1).arg(visits[index].stop.puzzle->kind().title());
        };
        pager.add(textFigure(request.heading(), width, title));
        for (std::size_t index = 0; index < visits.size(); ++index)
            addStop(pager, headingOf(index), visits[index]);

        bool hasAnswers = false;
        for (std::size_t index = 0; index < visits.size(); ++index) {
            std::vector<Figure> answer = answerTo(visits[index], request, width);
            if (answer.empty())
                continue;
            if (!std::exchange(hasAnswers, true)) {
                pager.endPage();
                pager.add(textFigure(Tr::tr("Answers"), width, title));
            }
            pager.addSection(headingOf(index), std::move(answer), kLineGap);
        }
        return pager.pages();
    });
}

} // namespace huisu
