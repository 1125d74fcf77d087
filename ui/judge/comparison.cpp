#include "ui/judge/comparison.h"

#include "ui/judge/fields.h"
#include "ui/judge/replay_view.h"
#include "ui/widgets/controls.h"

#include <QGridLayout>
#include <QLabel>
#include <QPlainTextEdit>

namespace huisu {

Comparison::Comparison(QWidget* parent)
    : QWidget(parent),
      rightText_(outputField("rightAnswer", tr("The right answer"), this)),
      programText_(outputField("programOutput", tr("Your program's output"), this)),
      right_(new ReplayView("rightReplay", this)),
      program_(new ReplayView("programReplay", this)) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    int column = 0;
    for (const auto& [text, replay] : {std::pair(rightText_, right_), std::pair(programText_, program_)}) {
        QLabel* heading = plainLabel(this, "heading");
        heading->setText(text->accessibleName());
        text->setReadOnly(true);
        text->setFixedWidth(text->fontMetrics().horizontalAdvance('0') * 9 + 12);
        grid->addWidget(heading, 0, column, 1, 2);
        grid->addWidget(text, 1, column++);
        grid->addWidget(replay, 1, column);
        grid->setColumnStretch(column++, 1);
    }
    grid->setRowStretch(1, 1);
}

void Comparison::compare(const judge::Trial& trial) {
    constexpr int kMostShown = 2000;
    const Puzzle& puzzle = *trial.test.puzzle;
    const QString answer = trial.test.answer();
    rightText_->setPlainText(answer);
    programText_->setPlainText(decodeBytes(trial.output).left(kMostShown));
    for (const auto& [replay, judgement] :
         {std::pair(right_, trial.test.check(answer)), std::pair(program_, trial.judgement)}) {
        Scene told = puzzle.scene();
        told.sentence = judgement.reason;
        replay->replay(puzzle, judgement.scenes.empty() ? std::vector{told} : judgement.scenes);
    }
}

} // namespace huisu

#include "moc_comparison.cpp"
