#include "ui/watch/answer_panel.h"

#include "core/workspace/workspace.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/drawing.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace huisu {

AnswerPanel::AnswerPanel(Workspace& workspace, const Actions& actions, QWidget* parent)
    : QWidget(parent),
      answer_(workspace.answerSession()),
      caption_(plainLabel(this, "muted")),
      contest_(plainLabel(this)),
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
    layout->addLayout(counting);
    layout->addWidget(moves_, 1);
    layout->addWidget(caption_);
    layout->addWidget(contest_);
    layout->addLayout(buttons);

    connect(moves_, &QListWidget::currentRowChanged, &workspace, [&workspace](int row) {
        if (row >= 0)
            workspace.showMove(row);
    });
    connect(countAll_, &QPushButton::clicked, this,
            [this] { answer_.isCounting() ? answer_.stop() : answer_.countAll(); });
    connect(page_, &QSpinBox::valueChanged, &workspace,
            [&workspace](int page) { workspace.showSolution(page - 1); });
    connect(&answer_, &AnswerSession::changed, this, &AnswerPanel::showCount);
    connect(&answer_, &AnswerSession::countChanged, this, &AnswerPanel::showCount);
    connect(&answer_, &AnswerSession::movesChanged, this, &AnswerPanel::listMoves);
    connect(&answer_, &AnswerSession::moveChosen, this, &AnswerPanel::markMove);
    keepTranslated(this, [this] {
        moves_->setAccessibleName(tr("The solution, step by step"));
        page_->setAccessibleName(tr("Which solution to show"));
        page_->setPrefix(tr("Solution") + ' ');
        listMoves();
    });
}

void AnswerPanel::setScale(double factor) {
    scaleFont(moves_, 1.2 * factor);
    for (QLabel* label : {caption_, contest_, count_})
        scaleFont(label, factor);
}

void AnswerPanel::listMoves() {
    showCount();
    const QSignalBlocker quiet(moves_);
    moves_->clear();
    caption_->setText(answer_.report() ? tr("As a contest program prints it:") : QString());
    if (!answer_.report())
        return contest_->clear();
    constexpr qsizetype kLongest = 160;
    const QString output = answer_.contestText().trimmed().replace('\n', "  /  ");
    contest_->setText(output.size() > kLongest ? u'…' + output.right(kLongest) : output);
    for (const Scene& move : answer_.moves())
        moves_->addItem(move.sentence);
    markMove(answer_.chosenMove());
}

void AnswerPanel::markMove(int index) {
    const QSignalBlocker quiet(moves_);
    moves_->setCurrentRow(index);
}

void AnswerPanel::showCount() {
    const auto listed = static_cast<int>(answer_.solutions().size());
    const QSignalBlocker quiet(page_);
    page_->setRange(1, qMax(1, listed));
    page_->setValue(answer_.chosenSolution() + 1);
    page_->setSuffix(QString(" / %1").arg(listed));
    page_->setVisible(listed > 1);
    const std::optional<Report>& count = answer_.count();
    countAll_->setVisible(count && count->outcome.status == Status::Stopped &&
                          count->outcome.tally.solutions < AnswerSession::kMostCounted);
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
        .arg(fullCount(count->outcome.tally.solutions), fullCount(AnswerSession::kMostCounted));
}

} // namespace huisu

#include "moc_answer_panel.cpp"
