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

Figure linesToWriteOn(int count, double width) {
    constexpr double kPitch = 22;
    return {{width, count * kPitch}, [=](QPainter& painter) {
                painter.setPen(QPen(Theme::light().muted, 0.4));
                for (int line = 1; line <= count; ++line)
                    painter.drawLine(QLineF(0, line * kPitch, width, line * kPitch));
            }};
}

/// A game, or a note that asks something of its own.
bool wantsAWrittenAnswer(const Visit& visit) {
    const QString& note = visit.stop.note;
    return visit.stop.task == Task::Play ||
           (!visit.shown.question && (note.contains(u'?') || note.contains(u'？')));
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
    if (wantsAWrittenAnswer(visit))
        parts.push_back(linesToWriteOn(2, width));
    if (const std::optional<Question>& question = visit.shown.question) {
        parts.push_back(boldText(question->text, width));
        for (std::size_t option = 0; option < question->options.size(); ++option)
            parts.push_back(optionFigure(*question, option, width));
    }
    return columnOf(std::move(parts), kLineGap);
}

QString headingOf(const std::vector<Visit>& visits, std::size_t index) {
    const LessonStop& stop = visits[index].stop;
    const QString own = noteOf(stop).heading;
    return QString("%1. %2").arg(index + 1).arg(own.isEmpty() ? stop.puzzle->kind().title() : own);
}

/// Whole on one page, unless its note is too long for that.
void addStop(Pager& pager, const std::vector<Visit>& visits, std::size_t index) {
    const Visit& visit = visits[index];
    const double width = pager.room().width();
    std::vector<Figure> blocks;
    if (const QString note = noteOf(visit.stop).text; !note.isEmpty())
        blocks = bodyLines(note, width);
    if (const QString brief = briefOf(*visit.stop.puzzle);
        index == 0 || brief != briefOf(*visits[index - 1].stop.puzzle))
        blocks.push_back(asideText(brief, width));
    blocks.push_back(taskFigure(visit, width));
    if (const Figure whole = columnOf(blocks, kLineGap); whole.height() < 0.9 * pager.room().height())
        blocks = {whole};
    pager.addSection(headingOf(visits, index), std::move(blocks), kLineGap);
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
        pager.add(textFigure(request.heading(), width, title));
        pager.add(bodyText(Tr::tr("Name: %1").arg(QString(30, u'_')), width));
        for (std::size_t index = 0; index < visits.size(); ++index)
            addStop(pager, visits, index);

        bool hasAnswers = false;
        for (std::size_t index = 0; index < visits.size(); ++index) {
            std::vector<Figure> answer = answerTo(visits[index], request, width);
            if (answer.empty())
                continue;
            if (!std::exchange(hasAnswers, true)) {
                pager.endSheet();
                pager.add(textFigure(Tr::tr("Answers"), width, title));
            }
            pager.addSection(headingOf(visits, index), std::move(answer), kLineGap);
        }
        return pager.pages();
    });
}

} // namespace huisu
