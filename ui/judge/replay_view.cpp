#include "ui/judge/replay_view.h"

#include "ui/catalogue/catalogue.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

namespace huisu {

ReplayView::ReplayView(const QString& name, QWidget* parent)
    : QWidget(parent),
      board_(new BoardView(this)),
      sentence_(plainLabel(this)),
      position_(plainLabel(this, "muted")),
      back_(addStep("back", tr("Step back"), [this] { goTo(index_ - 1); })),
      again_(addStep("restart", tr("Replay"),
                     [this] {
                         playing_ = true;
                         goTo(0);
                     })),
      forward_(addStep("forward", tr("Step forward"), [this] { goTo(index_ + 1); })) {
    constexpr int kPauseMilliseconds = 600;
    setObjectName(name);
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

    pause_.setSingleShot(true);
    pause_.setInterval(kPauseMilliseconds);
    connect(&pause_, &QTimer::timeout, this, [this] { goTo(index_ + 1); });
    connect(board_, &BoardView::animationFinished, this, [this] {
        if (playing_ && index_ < lastIndex())
            pause_.start();
    });
}

void ReplayView::replay(const Puzzle& puzzle, const std::vector<Scene>& scenes) {
    board_->setPainter(painterOf(puzzle));
    scenes_ = scenes;
    scenes_.insert(scenes_.begin(), puzzle.scene());
    playing_ = true;
    index_ = 0;
    goTo(0);
}

QAction* ReplayView::addStep(const QString& icon, const QString& text, const std::function<void()>& handler) {
    auto* action = new QAction(iconNamed(icon), text, this);
    action->setObjectName(icon);
    connect(action, &QAction::triggered, this, [this, handler] {
        playing_ = false;
        handler();
    });
    return action;
}

void ReplayView::goTo(int index) {
    pause_.stop();
    const bool backwards = index < index_ && !playing_;
    index_ = index;
    if (backwards)
        board_->showScene(scenes_[index]);
    else
        board_->playScene(scenes_[index]);
    sentence_->setText(scenes_[index].sentence);
    position_->setText(QString("%1 / %2").arg(index).arg(lastIndex()));
    back_->setEnabled(index > 0);
    again_->setEnabled(lastIndex() > 0);
    forward_->setEnabled(index < lastIndex());
}

} // namespace huisu

#include "moc_replay_view.cpp"
