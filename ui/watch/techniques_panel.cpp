#include "ui/watch/techniques_panel.h"

#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QHelpEvent>
#include <QLabel>
#include <QPainter>
#include <QToolButton>
#include <QToolTip>

namespace huisu {

/// A technique's switch. Its tool tip gives the reason, and how often it has been used.
class TechniquesPanel::Chip : public QAbstractButton {
public:
    Chip(const DescribedTechnique& technique, QWidget* parent) : QAbstractButton(parent) {
        setObjectName(technique.name);
        setText(technique.title);
        setAccessibleDescription(technique.reason);
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
        resize(qRound(QFontMetricsF(chipFont()).horizontalAdvance("✓ " + text())) + 12, 22);
    }

    void showUse(std::uint64_t uses, bool lit) {
        uses_ = uses;
        if (property("lit").toBool() != lit) {
            setProperty("lit", lit);
            update();
        }
    }

protected:
    bool event(QEvent* event) override {
        if (event->type() != QEvent::ToolTip)
            return QAbstractButton::event(event);
        const QString text =
            joined(accessibleDescription(), TechniquesPanel::tr("Uses so far: %1.").arg(fullCount(uses_)));
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), "<p>" + text.toHtmlEscaped(), this);
        return true;
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = Theme::current();
        const bool lit = property("lit").toBool();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QColor fill = lit           ? theme.accent
                            : isChecked() ? mixed(theme.surface, theme.accent, 0.14)
                                          : theme.surface;
        drawRounded(painter, QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, fill,
                    hasFocus()    ? QPen(theme.text)
                    : isChecked() ? QPen(Qt::NoPen)
                                  : QPen(theme.line));
        drawLabel(painter, rect(), isChecked() ? "✓ " + text() : text(), chipFont(),
                  lit           ? theme.surface
                  : isChecked() ? theme.text
                                : theme.muted);
    }

private:
    static QFont chipFont() { return pictureFont(12); }

    std::uint64_t uses_ = 0;
};

TechniquesPanel::TechniquesPanel(const Actions& actions, QWidget* parent)
    : QWidget(parent), counting_(new QCheckBox(this)), chipArea_(new QWidget(this)) {
    setObjectName("techniques");
    makePanel(this);
    for (const Strategy strategy : kStrategies) {
        auto* action = new QAction(this);
        sets_ << action;
        action->setObjectName(kStrategyNames[static_cast<std::size_t>(strategy)]);
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, action, strategy] {
            // A click on the set that is chosen changes no state, and must not untick it.
            action->setChecked(true);
            emit chosen(puzzle_->kind().techniquesOf(strategy), settings_.counting);
        });
    }
    counting_->setFocusPolicy(Qt::TabFocus);
    connect(counting_, &QCheckBox::clicked, this, [this](bool on) { emit chosen(settings_.techniques, on); });

    QLabel* heading = plainLabel(this, "heading");
    heading->setWordWrap(false);
    auto* compare = new QToolButton(this);
    compare->setProperty("role", "link");
    compare->setFocusPolicy(Qt::TabFocus);
    connect(compare, &QToolButton::clicked, actions[Command::Compare], &QAction::trigger);
    auto* top = new QHBoxLayout;
    top->addWidget(heading);
    top->addWidget(segmentsFor(sets_, this));
    top->addWidget(compare);
    top->addStretch();
    top->addWidget(counting_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 4, 8, 6);
    layout->setSpacing(4);
    layout->addLayout(top);
    layout->addWidget(chipArea_);
    keepTranslated(this, [this, heading, compare] {
        compare->setText(tr("Compare"));
        compare->setToolTip(tr("See what each technique saves on this puzzle"));
        heading->setText(tr("Techniques"));
        for (const Strategy strategy : kStrategies)
            sets_[static_cast<int>(strategy)]->setText(titleOf(strategy));
        counting_->setText(tr("Find all"));
        counting_->setToolTip(tr("Visit and count every solution"));
        if (puzzle_)
            listTechniques();
    });
}

void TechniquesPanel::showSettings(const PuzzlePtr& puzzle, const Settings& settings) {
    const Kind& kind = puzzle->kind();
    settings_ = settings;
    if (std::exchange(puzzle_, puzzle) != puzzle)
        listTechniques();
    for (const Strategy strategy : kStrategies)
        sets_[static_cast<int>(strategy)]->setChecked(settings.techniques == kind.techniquesOf(strategy));
    counting_->setChecked(settings.counting);
    for (std::size_t id = 0; id < chips_.size(); ++id)
        chips_[id]->setChecked(settings.techniques.has(id));
}

void TechniquesPanel::showStep(const Snapshot* snapshot, std::optional<int> shownReason) {
    TechniqueSet lit;
    if (snapshot != nullptr && shownReason) {
        lit = lit.with(snapshot->reasons[*shownReason].technique);
    } else if (snapshot != nullptr && showsPruning(snapshot->step)) {
        lit = lit.with(snapshot->step.verdict.technique);
    } else if (snapshot != nullptr && snapshot->step.kind <= StepKind::Try) {
        for (const Reason& reason : snapshot->reasons)
            lit = lit.with(reason.technique);
    }
    for (std::size_t id = 0; id < chips_.size(); ++id)
        chips_[id]->showUse(snapshot != nullptr ? snapshot->tally.uses[id] : 0, lit.has(id));
}

void TechniquesPanel::listTechniques() {
    qDeleteAll(std::exchange(chips_, {}));
    for (const DescribedTechnique& technique : puzzle_->kind().techniques()) {
        Chip* chip = chips_.emplace_back(new Chip(technique, chipArea_));
        chip->setChecked(settings_.techniques.has(technique));
        chip->setVisible(puzzle_->canUse(technique));
        connect(chip, &Chip::clicked, this, [this, id = technique.id](bool on) {
            emit chosen(settings_.techniques.with(id, on), settings_.counting);
        });
    }
    flow_.clear();
    for (const Strategy strategy : kStrategies) {
        for (const Technique& technique : puzzle_->kind().techniques()) {
            if (technique.strategies.has(strategy) && !flow_.contains(chips_[technique]))
                flow_ << chips_[technique];
        }
    }
    std::ranges::copy_if(chips_, std::back_inserter(flow_),
                         [this](Chip* chip) { return !flow_.contains(chip); });
    arrange();
}

void TechniquesPanel::arrange() {
    constexpr int kGap = 4;
    // Before the first layout the panel is a sliver, and a column of chips would make the window taller.
    constexpr int kNarrowest = 300;
    const int room = qMax(kNarrowest, chipArea_->width());
    QPoint at;
    int bottom = 0;
    for (Chip* chip : std::as_const(flow_)) {
        if (chip->isHidden())
            continue;
        if (at.x() > 0 && at.x() + chip->width() > room)
            at = {0, bottom + kGap};
        chip->move(at);
        at.rx() += chip->width() + kGap;
        bottom = at.y() + chip->height();
    }
    chipArea_->setFixedHeight(bottom);
}

void TechniquesPanel::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

} // namespace huisu

#include "moc_techniques_panel.cpp"
