#include "ui/compare/ladder_chart.h"

#include "core/language/tr.h"
#include "ui/widgets/drawing.h"

namespace huisu {

namespace {

constexpr double kLadderHeading = 30;
constexpr double kRungPitch = 50;

QString figureOf(const std::vector<Trial>& trials, std::size_t rung) {
    const Outcome& outcome = *trials[rung].outcome;
    QString count = fullCount(outcome.tally.nodes);
    if (outcome.status == Status::Stopped)
        count = Tr::tr("more than %1").arg(count);
    const QString ratio = rung > 0 ? ratioText(outcome, *trials[rung - 1].outcome) : QString();
    return ratio.isEmpty() ? count : Tr::tr("%1 (%2)").arg(count, ratio);
}

} // namespace

double ladderHeight(std::size_t trials) {
    return kLadderHeading + kRungPitch * static_cast<double>(trials);
}

void paintLadder(QPainter& painter, double width, const std::vector<Trial>& trials, const Theme& theme) {
    const Qt::Alignment left = Qt::AlignLeft | Qt::AlignVCenter;
    drawLabel(painter, {0, 0, width, 22},
              trials.empty() ? Tr::tr("Counting…") : Tr::tr("Positions that the search tries"),
              pictureFont(15, QFont::Bold), theme.text, left);
    double most = 1;
    for (const Trial& trial : trials)
        most = qMax(most, static_cast<double>(trial.outcome->tally.nodes));
    for (std::size_t rung = 0; rung < trials.size(); ++rung) {
        const Outcome& outcome = *trials[rung].outcome;
        const double top = ladderHeight(rung);
        const QColor colour = outcome.status == Status::Stopped ? theme.backtrack : theme.accent;
        const double length = qMax(2.0, width * static_cast<double>(outcome.tally.nodes) / most);
        drawLabel(painter, {0, top, width, 20}, trials[rung].title, pictureFont(14), theme.text, left);
        drawRounded(painter, {0, top + 21, length, 21}, 3, mixed(theme.surface, colour, 0.35));
        drawLabel(painter, {8, top + 21, width - 8, 21}, figureOf(trials, rung), pictureFont(14, QFont::Bold),
                  theme.text, left);
    }
}

QStringList ladderLines(const std::vector<Trial>& trials) {
    QStringList lines;
    for (std::size_t rung = 0; rung < trials.size(); ++rung)
        lines << Tr::tr("%1: %2").arg(trials[rung].title, figureOf(trials, rung));
    return lines;
}

} // namespace huisu
