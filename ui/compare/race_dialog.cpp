#include "ui/compare/race_dialog.h"

#include "core/workspace/watch_session.h"
#include "ui/board/board_view.h"
#include "ui/puzzles/puzzles.h"
#include "ui/tree/tree_view.h"
#include "ui/watch/speed_control.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/drawing.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>

namespace huisu {

namespace {

/// The named sets, in their order, and then the current one with each of its techniques off in turn.
std::vector<Trial> entrantsOf(const Puzzle& puzzle, TechniqueSet current) {
    std::vector<Trial> trials;
    trials.reserve(kStrategies.size());
    for (const Strategy strategy : kStrategies)
        trials.push_back({{}, titleOf(strategy), puzzle.kind().techniquesOf(strategy)});
    std::ranges::copy(leavingOneOut(puzzle, current), std::back_inserter(trials));
    return trials;
}

} // namespace

RaceDialog::RaceDialog(PuzzlePtr puzzle, const Settings& settings, QWidget* parent)
    : QDialog(parent),
      puzzle_(std::move(puzzle)),
      settings_(settings),
      trials_(entrantsOf(*puzzle_, settings.techniques)),
      start_(new QPushButton(tr("Start"), this)) {
    setWindowTitle(tr("Race two searches"));
    settings_.memoryCap /= lanes_.size();

    auto* boards = new QHBoxLayout;
    boards->addWidget(makeLane(lanes_[0], static_cast<int>(Strategy::Textbook)), 1);
    boards->addWidget(makeLane(lanes_[1], static_cast<int>(Strategy::Fast)), 1);

    auto* speed = new SpeedControl(this);
    auto* reset = new QPushButton(tr("Line up again"), this);
    auto* close = new QPushButton(tr("Close"), this);
    start_->setObjectName("start");
    auto* controls = new QHBoxLayout;
    controls->addWidget(start_);
    controls->addWidget(reset);
    controls->addWidget(speed);
    controls->addStretch();
    controls->addWidget(close);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(boards, 1);
    layout->addLayout(controls);

    for (const Lane& lane : lanes_)
        connect(speed, &SpeedControl::speedChanged, lane.watch, &WatchSession::setSpeed);
    connect(start_, &QPushButton::clicked, this, &RaceDialog::startOrPause);
    connect(reset, &QPushButton::clicked, this, &RaceDialog::lineUp);
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    // Past the speeds that are animated, where a long cascade would hold a lane back.
    speed->shift(5);
    lineUp();
    start_->setFocus();
    resize(QSize(1300, 860).boundedTo(screen()->availableSize() - QSize(20, 50)));
}

QWidget* RaceDialog::makeLane(Lane& lane, int trial) {
    auto* widget = new QWidget(this);
    makePanel(widget);
    auto* board = new BoardView(widget);
    board->setPainter(painterOf(*puzzle_));
    lane = {new QComboBox(widget), new WatchSession(board->animator(), board), new Banner(widget)};
    lane.choice->setAccessibleName(tr("Techniques"));
    for (const Trial& each : trials_)
        lane.choice->addItem(each.title);
    lane.choice->setCurrentIndex(trial);

    auto* layout = new QVBoxLayout(widget);
    layout->addWidget(lane.choice);
    auto* tree = new TreeView(*lane.watch, widget);
    auto* keys = new KeyStrip(KeyStrip::kTreeWidth, widget);
    connect(tree, &TreeView::laidOut, keys, [tree, keys] { keys->setKeys(tree->keys()); });
    layout->setSpacing(0);
    layout->addWidget(scrollerFor(board, widget), 1);
    layout->addWidget(tree, 1);
    layout->addWidget(keys);
    layout->addWidget(lane.banner);
    connect(lane.choice, &QComboBox::currentIndexChanged, this, &RaceDialog::lineUp);
    connect(lane.watch, &WatchSession::failed, this,
            [&lane](const Diagnostic& error) { lane.banner->setNotice({Notice::Error, error.forWindow()}); });
    connect(lane.watch, &WatchSession::stepped, this, [&lane] { showProgress(lane); });
    connect(lane.watch, &WatchSession::stateChanged, this, [this, &lane] {
        showProgress(lane);
        start_->setText(isRacing() ? tr("Pause") : tr("Start"));
    });
    return widget;
}

void RaceDialog::lineUp() {
    for (const Lane& lane : lanes_) {
        settings_.techniques = trials_[lane.choice->currentIndex()].techniques;
        lane.watch->load(puzzle_, settings_);
    }
}

void RaceDialog::startOrPause() {
    const auto finished = [](const Lane& lane) {
        return lane.watch->state() == WatchSession::State::Finished;
    };
    const bool racing = isRacing();
    if (std::ranges::all_of(lanes_, finished))
        lineUp();
    for (const Lane& lane : lanes_) {
        if (racing)
            lane.watch->pause();
        else if (!finished(lane))
            lane.watch->play();
    }
}

bool RaceDialog::isRacing() const {
    return std::ranges::any_of(lanes_, [](const Lane& lane) { return lane.watch->isRunning(); });
}

void RaceDialog::showProgress(const Lane& lane) {
    const std::optional<Snapshot>& now = lane.watch->snapshot();
    const std::optional<Report> report = lane.watch->report();
    Notice notice = report ? noticeOf(*report) : Notice();
    notice.text =
        (tr("Positions tried: %1").arg(fullCount(now ? now->tally.nodes : 0)) + '\n' + notice.text).trimmed();
    lane.banner->setNotice(notice);
}

} // namespace huisu

#include "moc_race_dialog.cpp"
