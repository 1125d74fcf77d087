#include "ui/playback/answer_panel.h"

#include "ui/board/drawing.h"
#include "ui/board/language.h"
#include "ui/playback/answer.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace huisu {

AnswerPanel::AnswerPanel(Answer& answer, const Actions& actions, QWidget* parent)
    : QWidget(parent),
      answer_(answer),
      actions_(actions),
      contest_(plainLabel(this, "heading")),
      moves_(new QListWidget(this)),
      count_(plainLabel(this, "muted")),
      countAll_(new QPushButton(this)),
      page_(new QSpinBox(this)) {
    makePanel(this);
    makePanel(moves_);
    contest_->setObjectName("contestAnswer");
    contest_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    count_->setObjectName("solutionCount");
    countAll_->setObjectName("countOn");
    page_->setObjectName("solutionPage");
    moves_->setObjectName("moves");
    moves_->setWordWrap(true);
    moves_->setMinimumHeight(40);
    moves_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (QLabel* label : {contest_, count_})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(buttonFor(actions[Command::Replay], this, Qt::ToolButtonTextBesideIcon));
    buttons->addStretch();
    buttons->addWidget(page_);
    auto* counting = new QHBoxLayout;
    counting->addWidget(count_, 1);
    counting->addWidget(countAll_);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(contest_);
    layout->addLayout(counting);
    layout->addWidget(moves_, 1);
    layout->addLayout(buttons);

    nextMove_.setSingleShot(true);
    connect(&nextMove_, &QTimer::timeout, this, [this] { replayFrom(moves_->currentRow() + 1); });
    actions.on(Command::Replay, this, [this] { replayFrom(0); });
    actions.on(Command::CopyAnswer, this, [this] { copyAnswer(); });
    connect(moves_, &QListWidget::currentRowChanged, this, &AnswerPanel::playMove);
    connect(countAll_, &QPushButton::clicked, this,
            [this] { answer_.isCounting() ? answer_.stop() : answer_.countAll(); });
    connect(page_, &QSpinBox::valueChanged, this, [this] {
        listMoves();
        present();
    });
    connect(&answer, &Answer::countChanged, this, &AnswerPanel::showCount);
    connect(&answer, &Answer::changed, this, &AnswerPanel::listMoves);
    keepTranslated(this, [this] {
        moves_->setAccessibleName(tr("The solution, step by step"));
        page_->setAccessibleName(tr("Which solution to show"));
        page_->setPrefix(tr("Solution") + ' ');
        const int row = moves_->currentRow();
        listMoves();
        const QSignalBlocker quiet(moves_);
        moves_->setCurrentRow(row);
    });
}

void AnswerPanel::present() {
    if (answer_.solutions().empty())
        return;
    // Told afresh, since the list may still be in another language.
    const Puzzle& puzzle = *answer_.report()->puzzle;
    const int row = moves_->currentRow();
    emit sceneChosen(
        row < 0 ? puzzle.storyboard(solutionShown()).front() : puzzle.replay(solutionShown())[row], 0);
}

const Solution& AnswerPanel::solutionShown() const {
    return answer_.solutions()[page_->value() - 1];
}

void AnswerPanel::copyAnswer() const {
    std::optional<Report> report = answer_.report();
    if (!report)
        return;
    report->settings.counting = false;
    QGuiApplication::clipboard()->setText(answer_.solutions().empty()
                                              ? report->text(TextFormat::Contest)
                                              : report->puzzle->contestAnswer(solutionShown()));
}

void AnswerPanel::listMoves() {
    stopReplay();
    showCount();
    const QSignalBlocker quiet(moves_);
    moves_->clear();
    scenes_.clear();
    const std::optional<Report>& report = answer_.report();
    actions_[Command::Replay]->setEnabled(!answer_.solutions().empty());
    if (answer_.solutions().empty())
        return contest_->setText(report ? report->verdict() : QString());

    const Solution& solution = solutionShown();
    constexpr qsizetype kLongest = 160;
    const QString output = report->puzzle->contestAnswer(solution).trimmed().replace('\n', "  /  ");
    contest_->setText(output.size() > kLongest ? u'…' + output.right(kLongest) : output);
    scenes_ = report->puzzle->replay(solution);
    for (const Scene& scene : scenes_)
        moves_->addItem(scene.sentence);
}

void AnswerPanel::showCount() {
    const auto listed = static_cast<int>(answer_.solutions().size());
    const QSignalBlocker quiet(page_);
    page_->setRange(1, qMax(1, listed));
    page_->setSuffix(QString(" / %1").arg(listed));
    page_->setVisible(listed > 1);
    const std::optional<Report>& count = answer_.count();
    countAll_->setVisible(count && count->outcome.status == Status::Stopped &&
                          count->outcome.tally.solutions < Answer::kMostCounted);
    countAll_->setText(answer_.isCounting() ? tr("Stop") : tr("Count on"));
    count_->setText(countText());
}

QString AnswerPanel::countText() const {
    if (answer_.isSolving())
        return tr("Solving…");
    if (!answer_.report())
        return tr("The answer appears here when a search ends.");
    const std::optional<Report>& count = answer_.count();
    if (!count)
        return answer_.isCounting() ? tr("Counting the solutions…") : QString();
    if (count->outcome.status != Status::Stopped)
        return count->verdict();
    return tr("Solutions: at least %1. Counting stops at %2.")
        .arg(fullCount(count->outcome.tally.solutions), fullCount(Answer::kMostCounted));
}

int AnswerPanel::playMove(int row) {
    constexpr double kMillisecondsPerLength = 380;
    stopReplay();
    if (row < 0)
        return 0;
    const int milliseconds = qRound(scenes_[row].length() * kMillisecondsPerLength);
    emit sceneChosen(scenes_[row], milliseconds);
    return milliseconds;
}

void AnswerPanel::replayFrom(int row) {
    constexpr int kPauseBetweenMoves = 350;
    if (row >= moves_->count())
        return;
    const QSignalBlocker quiet(moves_);
    moves_->setCurrentRow(row);
    nextMove_.start(playMove(row) + kPauseBetweenMoves);
}

} // namespace huisu

#include "moc_answer_panel.cpp"
