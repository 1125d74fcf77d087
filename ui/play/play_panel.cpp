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
        QToolButton* button = buttonFor(actions[command], this, Qt::ToolButtonTextBesideIcon);
        button->setProperty("role", "outlined");
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        layout->addWidget(button);
        return button;
    };
    if (boardTools != nullptr)
        layout->addWidget(boardTools);
    next_ = addButton(Command::NextPuzzle);
    next_->setProperty("role", "primary");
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
    outlook_->setVisible(shown || session_.hasGivenUp());
    outlook_->setText(session_.outlook());
    next_->setVisible(session_.game() && session_.game()->standing() == Game::Standing::Won &&
                      next_->defaultAction()->isEnabled());
    stop_->setVisible(session_.isThinkingLong());
    back_->setVisible(shown && advice && !advice->canWin && session_.canUndo());

    const QStringList grades{tr("First hint: where to look."), tr("Next hint: which one."),
                             tr("Next hint: the move itself."), tr("Next hint: make the move for me.")};
    nextHint_->setText(grades.value(session_.hintsGiven()));
}

} // namespace huisu

#include "moc_play_panel.cpp"
