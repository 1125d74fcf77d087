#include "ui/watch/story_card.h"

#include "core/workspace/workspace.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/drawing.h"

#include <QPainter>
#include <QToolButton>

namespace huisu {

namespace {

constexpr QMarginsF kCardMargins(22, 7, 16, 11);
/// In the order of Mode. Beside a program's source the card is narrower.
constexpr std::array kHeights{92, 92, 156, 176};
constexpr int kWrapped = Qt::TextWordWrap | Qt::AlignLeft | Qt::AlignTop;

} // namespace

StoryCard::StoryCard(Workspace& workspace, const Actions& actions, QWidget* parent)
    : QWidget(parent), workspace_(workspace), why_(new QToolButton(this)) {
    setObjectName("story");
    setAttribute(Qt::WA_OpaquePaintEvent);
    why_->setObjectName("why");
    why_->setProperty("role", "outlined");
    why_->setFocusPolicy(Qt::TabFocus);
    connect(why_, &QToolButton::clicked, actions[Command::Why], &QAction::trigger);
    connect(&workspace, &Workspace::sceneChanged, this, &StoryCard::retell);
    connect(&workspace.watchSession(), &WatchSession::savingChanged, this, &StoryCard::retell);
    connect(&workspace.watchSession(), &WatchSession::stateChanged, this, &StoryCard::retell);
    workspace.follow(this, [this](const WindowState& now, const WindowState& before) {
        if (now.activity != before.activity)
            setScale(scale_);
    });
}

void StoryCard::setScale(double factor) {
    scale_ = factor;
    retell();
}

void StoryCard::retell() {
    const WatchSession& watch = workspace_.watchSession();
    const Scene& scene = workspace_.scene();
    const auto* watching = std::get_if<Watching>(&workspace_.activity());
    const bool isStep =
        watch.snapshot() && (watching == nullptr || watching->shown == Watching::Shown::Search);
    const int reasons =
        isStep && !watch.isUnderWay() ? static_cast<int>(watch.snapshot()->reasons.size()) : 0;
    parts_.clear();

    if (const std::optional<int> shown = watch.shownReason(); isStep && shown) {
        const QString technique =
            watch.puzzle()->kind().techniques()[watch.snapshot()->reasons[*shown].technique].title;
        parts_.push_back({tr("Why?"), &Theme::accent,
                          tr("Reason %1 of %2: %3").arg(*shown + 1).arg(reasons).arg(technique)});
        addStep({}, {{}, &Theme::accent, scene.sentence}, scene.evidence,
                {tr("Next"), &Theme::muted,
                 reasons > 1 ? tr("Step forward or back to go through the reasons.") : QString()});
    } else if (isStep) {
        const Step step = watch.step();
        Part outcome = scene.isFaulty ? Part{tr("Wrong"), &Theme::cut} : outcomeOf(step.kind);
        outcome.text = scene.sentence;
        QStringList evidence = scene.evidence;
        if (watch.saving())
            evidence << watch.saving()->sentence(
                watch.puzzle()->kind().techniques()[step.verdict.technique].title);
        addStep(scene.tried, outcome, evidence,
                step.kind == StepKind::Backtrack ? Part{tr("Now"), &Theme::backtrack, scene.next}
                                                 : Part{tr("Next"), &Theme::muted, scene.next});
    } else {
        addStep({}, {{}, &Theme::line, scene.sentence}, scene.evidence, {});
    }

    why_->setVisible(reasons > 0);
    why_->setText(watch.shownReason() ? tr("Close") : tr("Why? See the working"));
    why_->setToolTip(tr("What was deduced or skipped here, one reason at a time"));
    QStringList texts;
    for (Part& part : parts_)
        texts << std::exchange(part.text, withWholeEquations(part.text));
    setAccessibleName(texts.join(u'\n'));
    fit();
}

StoryCard::Part StoryCard::outcomeOf(StepKind kind) {
    switch (kind) {
    case StepKind::Start: return {tr("Start"), &Theme::accent};
    case StepKind::Try: return {tr("Result"), &Theme::accent};
    case StepKind::Cut: return {tr("Result"), &Theme::cut};
    case StepKind::Solution: return {tr("Result"), &Theme::solved};
    case StepKind::Backtrack: return {tr("Result"), &Theme::backtrack};
    case StepKind::End: break;
    }
    return {tr("End"), &Theme::muted};
}

void StoryCard::addStep(const QString& tried, const Part& outcome, const QStringList& evidence,
                        const Part& next) {
    tone_ = outcome.colour;
    parts_.insert(parts_.end(), {{tr("Tried"), &Theme::accent, tried},
                                 outcome,
                                 {{}, &Theme::muted, evidence.join(u'\n'), true},
                                 next});
    std::erase_if(parts_, [](const Part& part) { return part.text.isEmpty(); });
}

double StoryCard::layOut(int fontSize) {
    fontSize_ = fontSize;
    const QFontMetricsF headings(pictureFont(fontSize, QFont::Bold));
    double widest = 0;
    for (const Part& part : parts_)
        widest = qMax(widest, headings.horizontalAdvance(part.heading));
    // No narrower than the usual ones, so that the text holds still from step to step.
    const double headingWidth =
        std::max({widest, headings.horizontalAdvance(tr("Result")), headings.horizontalAdvance(tr("Next"))}) +
        12;
    // In a wide card, a sentence without a heading stands under the board.
    constexpr double kLongestLine = 760;
    const double left =
        kCardMargins.left() + (widest > 0 ? headingWidth : qMax(0.0, (width() / scale_ - kLongestLine) / 2));
    double top = kCardMargins.top();
    for (Part& part : parts_) {
        const bool makesWay = &part == &parts_.back() && !why_->isHidden();
        const double room = (width() - (makesWay ? why_->width() : 0)) / scale_ - left - kCardMargins.right();
        const double needed = QFontMetricsF(pictureFont(fontSize))
                                  .boundingRect(QRectF(0, 0, room, 0), kWrapped, part.text)
                                  .height();
        part.box = {left, top, room, needed};
        // The button stands beside the last part, and must not reach up into the one before.
        top += qMax(needed, makesWay ? why_->height() / scale_ : 0) + fontSize / 4.0;
    }
    return top + kCardMargins.bottom() - fontSize / 4.0;
}

void StoryCard::fit() {
    constexpr int kLargest = 15;
    constexpr int kReadable = 12;
    constexpr int kSmallest = 8;
    constexpr double kMostGrowth = 1.6;
    why_->resize(why_->sizeHint());
    const double usual = kHeights[static_cast<std::size_t>(workspace_.state().mode())];
    // The board holds still while a search runs, when nobody reads a long text anyway.
    const double room = workspace_.watchSession().isUnderWay()
                            ? usual
                            : std::clamp(layOut(kReadable), usual, kMostGrowth * usual);
    for (int size = kLargest; layOut(size) > room && size > kSmallest;)
        --size;
    setFixedHeight(qCeil(room * scale_));
    why_->move(rect().bottomRight() - why_->rect().bottomRight() - QPoint(12, 10));
    update();
}

void StoryCard::resizeEvent(QResizeEvent* /*event*/) {
    fit();
}

void StoryCard::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.fillRect(rect(), theme.surface);
    painter.scale(scale_, scale_);
    const QRectF card = QRectF({}, QSizeF(size()) / scale_).adjusted(8, 1, -8, -6);
    painter.fillRect(card, mixed(theme.surface, theme.sunken, 0.7));
    painter.fillRect(QRectF(card.topLeft(), QSizeF(5, card.height())), theme.*tone_);
    for (const Part& part : parts_) {
        drawLabel(painter, {kCardMargins.left(), part.box.top(), 0, 0}, part.heading,
                  pictureFont(fontSize_, QFont::Bold), theme.*part.colour, Qt::AlignLeft | Qt::AlignTop);
        painter.setFont(pictureFont(fontSize_));
        painter.setPen(part.isEvidence ? mixed(theme.text, theme.muted, 0.5) : theme.text);
        painter.drawText(part.box, kWrapped | Qt::TextDontClip, part.text);
    }
}

} // namespace huisu

#include "moc_story_card.cpp"
