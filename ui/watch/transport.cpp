#include "ui/watch/transport.h"

#include "core/workspace/watch_session.h"
#include "ui/watch/speed_control.h"
#include "ui/watch/timeline.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/drawing.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace huisu {

namespace {

constexpr auto kCounterGap = "   ·   ";
constexpr double kCounterSize = 0.92;

} // namespace

Transport::Transport(WatchSession& watch, const Actions& actions, QWidget* parent)
    : QWidget(parent),
      watch_(watch),
      actions_(actions),
      cutMenu_(new QMenu(this)),
      counters_(plainLabel(this, "muted")) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    for (const Command command :
         {Command::First, Command::Back, Command::Run, Command::Forward, Command::Last, Command::Stop}) {
        QToolButton* button = buttonFor(actions[command], this);
        row->addWidget(button);
        if (command == Command::Stop)
            expertButtons_ << button;
        if (command == Command::Run) {
            button->setProperty("role", "primary");
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            button->setMinimumWidth(92);
        }
    }
    QLabel* toCut = addCaptioned(Command::NextCut);
    QLabel* toSolution = addCaptioned(Command::NextSolution);
    auto* speed = new SpeedControl(this);
    row->addSpacing(8);
    auto* progress = new QVBoxLayout;
    progress->setSpacing(0);
    progress->addWidget(new Timeline(watch, this));
    progress->addWidget(counters_);
    row->addLayout(progress, 1);
    row->addSpacing(8);
    row->addWidget(speed);

    counters_->setObjectName("counters");
    counters_->setWordWrap(false);
    counters_->setIndent(6);
    scaleFont(counters_, kCounterSize);
    counters_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    actions.on(Command::GoToStep, this, [this] { askForStep(); });
    actions.on(Command::Faster, speed, [speed] { speed->shift(1); });
    actions.on(Command::Slower, speed, [speed] { speed->shift(-1); });
    connect(speed, &SpeedControl::speedChanged, &watch, &WatchSession::setSpeed);
    connect(cutMenu_, &QMenu::aboutToShow, this, &Transport::fillCutMenu);
    connect(&watch, &WatchSession::cleared, this, &Transport::showState);
    connect(&watch, &WatchSession::stepped, this, &Transport::showState);
    connect(&watch, &WatchSession::stateChanged, this, &Transport::showState);
    connect(&watch, &WatchSession::overviewChanged, this, &Transport::showState);
    keepTranslated(this, [this, toCut, toSolution] {
        toCut->setText(tr("Next dead end"));
        toSolution->setText(tr("Next solution"));
        counters_->setToolTip(tr("Trying a choice, judging it and taking it back are a step each. Only the "
                                 "try makes a new position."));
        cutMenu_->setTitle(tr("Run to the next use of"));
        showState();
    });
}

QLabel* Transport::addCaptioned(Command command) {
    auto* both = new QWidget(this);
    QLabel* caption = plainLabel(both, "muted");
    caption->setWordWrap(false);
    scaleFont(caption, kCounterSize);
    auto* column = new QVBoxLayout(both);
    column->setContentsMargins(4, 0, 4, 0);
    column->setSpacing(0);
    column->addWidget(buttonFor(actions_[command], both), 0, Qt::AlignHCenter);
    column->addWidget(caption, 0, Qt::AlignHCenter);
    layout()->addWidget(both);
    expertButtons_ << both;
    return caption;
}

void Transport::setPlain(bool plain) {
    for (QWidget* button : std::as_const(expertButtons_))
        button->setVisible(!plain);
}

void Transport::askForStep() {
    auto* dialog = new QInputDialog(this);

    dialog->setWindowTitle(tr("Go to step"));
    dialog->setLabelText(tr("Step number:"));
    // A double holds every step number that a search can reach, and an int does not.
    dialog->setInputMode(QInputDialog::DoubleInput);
    dialog->setDoubleDecimals(0);
    dialog->setDoubleRange(0, 1e15);
    dialog->setDoubleValue(static_cast<double>(watch_.step().number));
    connect(dialog, &QInputDialog::doubleValueSelected, this,
            [this](double step) { watch_.go(toStep(static_cast<StepNumber>(step))); });
    openDialog(dialog);
}

void Transport::fillCutMenu() {
    cutMenu_->clear();
    if (!watch_.puzzle())
        return;
    for (const DescribedTechnique& technique : watch_.puzzle()->usableOf(watch_.settings().techniques)) {
        if (technique.role == Technique::Role::Ordering)
            continue;
        cutMenu_->addAction(technique.title, this, [this, id = technique.id] {
            watch_.go(toNextUse(id, watch_.snapshot() ? watch_.snapshot()->tally : Tally()));
        });
    }
}

void Transport::showTally(const QString& state, const Tally& tally) {
    counters_->setText(state + kCounterGap + tr("Positions tried: %1").arg(fullCount(tally.nodes)));
}

void Transport::showState() {
    const bool running = watch_.isUnderWay();
    QAction* run = actions_[Command::Run];
    if (const QString text = running ? tr("Pause") : tr("Run"); text != run->data()) {
        labelAction(run, text);
        run->setData(text);
        run->setIcon(iconNamed(running ? "pause" : "play", &Theme::surface));
    }
    cutMenu_->setEnabled(watch_.puzzle() != nullptr);
    const std::optional<Snapshot>& now = watch_.snapshot();
    if (!now)
        return counters_->setText(stateName());

    const Overview& overview = watch_.overview();
    const QString position = overview.isComplete() ? tr("Step %1 of %2") : tr("Step %1 of more than %2");
    showTally(stateName() + kCounterGap +
                  position.arg(fullCount(now->step.number), fullCount(overview.lastStep())),
              now->tally);
    const bool hasScores = !overview.records().empty() && overview.records().front().score != 0;
    const QString withKey = counters_->text() + kCounterGap +
                            (hasScores ? tr("Taller: deeper. Green: a solution. ◆: a new best.")
                                       : tr("Taller: deeper in the tree. Green: a solution."));
    if (watch_.question() == nullptr &&
        counters_->fontMetrics().horizontalAdvance(withKey) + counters_->indent() <= counters_->width())
        counters_->setText(withKey);
}

QString Transport::stateName() const {
    switch (watch_.state()) {
    case WatchSession::State::Empty: break;
    case WatchSession::State::Paused: return tr("Paused");
    case WatchSession::State::Playing:
    case WatchSession::State::Travelling: return tr("Searching");
    case WatchSession::State::Stopped: return tr("Stopped");
    case WatchSession::State::Finished: return tr("Finished");
    }
    return {};
}

} // namespace huisu

#include "moc_transport.cpp"
