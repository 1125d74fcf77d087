#include "ui/playback/transport.h"

#include "ui/board/drawing.h"
#include "ui/board/language.h"
#include "ui/playback/player.h"
#include "ui/playback/speed_control.h"
#include "ui/playback/timeline.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace huisu {

namespace {

constexpr auto kCounterGap = u"   ·   ";

/// Branches cut or discarded by prunings, and dead ends. Deductions are not cuts.
std::uint64_t cutsIn(const Tally& tally, const Kind& kind) {
    std::uint64_t cuts = tally.uses[kByTheRules];
    const std::vector<Technique> techniques = kind.techniques();
    for (std::size_t id = 0; id < techniques.size(); ++id)
        cuts += techniques[id].role == Technique::Role::Pruning ? tally.uses[id] : 0;
    return cuts;
}

} // namespace

Transport::Transport(Player& player, const Actions& actions, QWidget* parent)
    : QWidget(parent),
      player_(player),
      actions_(actions),
      cutMenu_(new QMenu(this)),
      counters_(plainLabel(this, "muted")) {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (const Command command :
         {Command::First, Command::Back, Command::Run, Command::Forward, Command::Last, Command::Stop,
          Command::Over, Command::Out, Command::NextCut, Command::NextSolution}) {
        QToolButton* button = buttonFor(actions[command], this);
        row->addWidget(button);
        if (command == Command::Run) {
            button->setProperty("role", "primary");
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            button->setMinimumWidth(92);
        }
    }
    auto* speed = new SpeedControl(this);
    row->addSpacing(8);
    row->addWidget(new Timeline(player, this), 1);
    row->addSpacing(8);
    row->addWidget(speed);

    counters_->setObjectName("counters");
    counters_->setWordWrap(false);
    counters_->setIndent(6);
    counters_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(3);
    layout->addLayout(row);
    layout->addWidget(counters_);

    connectCommands();
    actions.on(Command::Faster, speed, [speed] { speed->shift(1); });
    actions.on(Command::Slower, speed, [speed] { speed->shift(-1); });
    connect(speed, &SpeedControl::speedChanged, &player, &Player::setSpeed);
    connect(cutMenu_, &QMenu::aboutToShow, this, &Transport::fillCutMenu);
    connect(&player, &Player::loaded, this, &Transport::showState);
    connect(&player, &Player::stepped, this, &Transport::showState);
    connect(&player, &Player::stateChanged, this, &Transport::showState);
    connect(&player, &Player::overviewChanged, this, &Transport::showState);
    keepTranslated(this, [this] {
        cutMenu_->setTitle(tr("Run to the next use of"));
        showState();
    });
}

void Transport::connectCommands() {
    const auto drive = [this](Command command, const std::function<void()>& action) {
        actions_.on(command, this, [this, action] {
            emit searchNeeded();
            action();
        });
    };
    drive(Command::Run, [this] { player_.isUnderWay() ? player_.pause() : player_.play(); });
    drive(Command::Forward, [this] { player_.stepForward(); });
    drive(Command::Back, [this] { player_.stepBack(); });
    drive(Command::First, [this] { player_.go(toStep(0)); });
    drive(Command::Last, [this] { player_.go(toEnd()); });
    drive(Command::Over, [this] { player_.go(overSubtree(player_.step())); });
    drive(Command::Out, [this] { player_.go(outOfSubtree(player_.step())); });
    drive(Command::NextCut, [this] { player_.go(toNext(StepKind::Cut, player_.step())); });
    drive(Command::NextSolution, [this] { player_.go(toNext(StepKind::Solution, player_.step())); });
    drive(Command::GoToStep, [this] { askForStep(); });
    actions_.on(Command::Stop, this, [this] { player_.stop(); });
}

void Transport::askForStep() {
    auto* dialog = new QInputDialog(this);

    dialog->setWindowTitle(tr("Go to step"));
    dialog->setLabelText(tr("Step number:"));
    // A double holds every step number that a search can reach, and an int does not.
    dialog->setInputMode(QInputDialog::DoubleInput);
    dialog->setDoubleDecimals(0);
    dialog->setDoubleRange(0, 1e15);
    dialog->setDoubleValue(static_cast<double>(player_.step().number));
    connect(dialog, &QInputDialog::doubleValueSelected, this,
            [this](double step) { player_.go(toStep(static_cast<StepNumber>(step))); });
    openDialog(dialog);
}

void Transport::fillCutMenu() {
    cutMenu_->clear();
    if (!player_.puzzle())
        return;
    const std::vector<Technique> techniques = player_.puzzle()->kind().techniques();
    for (std::size_t index = 0; index < techniques.size(); ++index) {
        const auto id = static_cast<TechniqueId>(index);
        if (!player_.settings().techniques.has(id) || techniques[id].role == Technique::Role::Ordering)
            continue;
        cutMenu_->addAction(techniques[id].title, this, [this, id] {
            player_.go(toNextUse(id, player_.snapshot() ? player_.snapshot()->tally : Tally()));
        });
    }
}

void Transport::showTally(const QString& state, const Tally& tally, const Kind& kind) {
    const QStringList parts{state, tr("Nodes %1").arg(fullCount(tally.nodes)),
                            tr("Cuts %1").arg(fullCount(cutsIn(tally, kind))),
                            tr("Solutions %1").arg(fullCount(tally.solutions))};
    counters_->setText(parts.join(QStringView(kCounterGap)));
}

void Transport::showState() {
    const bool running = player_.isUnderWay();
    QAction* run = actions_[Command::Run];
    if (const QString text = running ? tr("Pause") : tr("Play"); text != run->data()) {
        labelAction(run, text);
        run->setData(text);
        run->setIcon(iconNamed(running ? "pause" : "play", &Theme::surface));
    }
    cutMenu_->setEnabled(player_.puzzle() != nullptr);
    const std::optional<Snapshot>& now = player_.snapshot();
    if (!now)
        return counters_->setText(stateName());

    const Overview& overview = player_.overview();
    const QString position = overview.isComplete() ? tr("Step %1 of %2") : tr("Step %1 of more than %2");
    const QStringList parts{stateName(),
                            position.arg(fullCount(now->step.number), fullCount(overview.lastStep())),
                            tr("Depth %1").arg(now->step.depth)};
    showTally(parts.join(QStringView(kCounterGap)), now->tally, player_.puzzle()->kind());
}

QString Transport::stateName() const {
    switch (player_.state()) {
    case Player::State::Empty: break;
    case Player::State::Paused: return tr("Paused");
    case Player::State::Playing:
    case Player::State::Travelling: return tr("Searching");
    case Player::State::Stopped: return tr("Stopped");
    case Player::State::Finished: return tr("Finished");
    }
    return tr("Press Space to watch the search, or F9 to solve at once.");
}

} // namespace huisu

#include "moc_transport.cpp"
