#include "ui/tools/replay_view.h"

#include "ui/puzzles/puzzles.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

namespace huisu {

ReplayView::ReplayView(QWidget* parent)
    : QWidget(parent),
      board_(new BoardView(this)),
      sentence_(plainLabel(this)),
      position_(plainLabel(this, "muted")),
      back_(addStep("back", tr("Step back"), [this] { goTo(index_ - 1); })),
      again_(addStep("restart", tr("Replay"), [this] { playThrough(); })),
      forward_(addStep("forward", tr("Step forward"), [this] { goTo(index_ + 1); })) {
    setObjectName("replay");
    makePanel(this);
    sentence_->setObjectName("sentence");
    sentence_->setFixedHeight(3 * sentence_->fontMetrics().lineSpacing() + 2);
    sentence_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    position_->setWordWrap(false);

    auto* controls = new QHBoxLayout;
    controls->setSpacing(0);
    controls->addStretch();
    for (QAction* action : {back_, again_, forward_})
        controls->addWidget(buttonFor(action, this));
    controls->addSpacing(8);
    controls->addWidget(position_);
    controls->addStretch();
    sentence_->setAlignment(Qt::AlignCenter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 0, 6, 4);
    layout->setSpacing(0);
    layout->addWidget(scrollerFor(board_, this), 1);
    layout->addWidget(sentence_);
    layout->addLayout(controls);
}

void ReplayView::replay(const Puzzle& puzzle, const std::vector<Scene>& scenes) {
    board_->setPainter(painterOf(puzzle));
    scenes_ = scenes;
    scenes_.insert(scenes_.begin(), puzzle.scene());
    playThrough();
}

QAction* ReplayView::addStep(const QString& icon, const QString& text, const std::function<void()>& handler) {
    auto* action = new QAction(iconNamed(icon), text, this);
    action->setObjectName(icon);
    connect(action, &QAction::triggered, this, handler);
    return action;
}

void ReplayView::playThrough() {
    std::deque<Cue> cues;
    for (int index = 0; index <= lastIndex(); ++index)
        cues.push_back(cueOf(index));
    board_->animator().play(std::move(cues));
}

void ReplayView::goTo(int index) {
    Cue cue = cueOf(index);
    cue.motion = index < index_ ? 0 : cue.motion;
    board_->animator().play({cue});
}

Cue ReplayView::cueOf(int index) {
    constexpr int kPauseMilliseconds = 600;
    Cue cue = Cue::byHand(scenes_[index], kPauseMilliseconds);
    cue.begun = [this, index] { showPlace(index); };
    return cue;
}

void ReplayView::showPlace(int index) {
    index_ = index;
    sentence_->setText(scenes_[index].sentence);
    position_->setText(QString("%1 / %2").arg(index).arg(lastIndex()));
    back_->setEnabled(index > 0);
    again_->setEnabled(lastIndex() > 0);
    forward_->setEnabled(index < lastIndex());
}

} // namespace huisu

#include "moc_replay_view.cpp"
