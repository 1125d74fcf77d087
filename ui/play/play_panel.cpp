#include "ui/play/play_panel.h"

#include "core/workspace/play_session.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QSettings>
#include <QToolButton>

namespace huisu {

namespace {

constexpr auto kOutlookKey = "play/showOutlook";

} // namespace

PlayPanel::PlayPanel(PlaySession& session, const Actions& actions, QWidget* boardTools, QWidget* parent)
    : QWidget(parent),
      session_(session),
      showOutlook_(new QCheckBox(this)),
      outlook_(plainLabel(this, "heading")),
      nextHint_(plainLabel(this, "muted")) {
    auto* layout = new QVBoxLayout(this);
    const auto addButton = [&](Command command) {
        QToolButton* button = wideButtonFor(actions[command], this);
        layout->addWidget(button);
        return button;
    };
    if (boardTools != nullptr)
        layout->addWidget(boardTools);
    addButton(Command::Hint);
    layout->addWidget(nextHint_);
    layout->addSpacing(10);
    layout->addWidget(showOutlook_);
    layout->addWidget(outlook_);
    stop_ = addButton(Command::Stop);
    back_ = addButton(Command::BackToWinnable);
    layout->addSpacing(10);
    addButton(Command::Restart);
    addButton(Command::WatchFromHere);
    // Not where the last press of Hint was.
    layout->addSpacing(10);
    next_ = addButton(Command::NextPuzzle);
    next_->setProperty("role", "primary");
    layout->addStretch();

    outlook_->setObjectName("outlook");
    showOutlook_->setObjectName("showOutlook");
    connect(showOutlook_, &QCheckBox::clicked, this, [this](bool shown) {
        QSettings().setValue(kOutlookKey, shown);
        refresh();
    });
    connect(actions[Command::NextPuzzle], &QAction::changed, this, &PlayPanel::refresh);
    connect(&session, &PlaySession::changed, this, &PlayPanel::refresh);
    keepTranslated(this, [this] {
        showOutlook_->setText(tr("Can I still win?"));
        refresh();
    });
}

void PlayPanel::showEvent(QShowEvent* /*event*/) {
    showOutlook_->setChecked(QSettings().value(kOutlookKey, true).toBool());
    refresh();
}

void PlayPanel::refresh() {
    const std::optional<Advice> advice = session_.advice();
    const bool shown = showOutlook_->isChecked();
    const bool isWon = session_.game() && session_.game()->standing() == Game::Standing::Won;
    const bool isHopeless = (shown || session_.hasHintedAtLoss()) && advice && !advice->canWin;
    outlook_->setVisible(!isWon && (shown || session_.hasGivenUp()));
    outlook_->setText(session_.outlook());
    setRole(outlook_, isHopeless ? "wrong" : "heading");
    next_->setVisible(isWon && next_->defaultAction()->isEnabled());
    stop_->setVisible(session_.isThinkingLong());
    back_->setVisible(isHopeless && session_.canUndo());

    const QStringList grades{tr("First hint: where to look."), tr("Next hint: which one."),
                             tr("Next hint: the move itself."), tr("Next hint: make the move for me.")};
    nextHint_->setText(isWon || isHopeless ? QString() : grades.value(session_.hintsGiven()));
}

} // namespace huisu

#include "moc_play_panel.cpp"
