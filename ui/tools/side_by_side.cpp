#include "ui/tools/side_by_side.h"

#include "ui/tools/fields.h"
#include "ui/tools/replay_view.h"
#include "ui/widgets/controls.h"

#include <QGridLayout>
#include <QLabel>
#include <QPlainTextEdit>

namespace huisu {

SideBySide::SideBySide(QWidget* parent)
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
        grid->addWidget(heading, 0, column);
        grid->addWidget(text, 1, column);
        grid->addWidget(replay, 2, column);
        grid->setColumnStretch(column++, 1);
    }
    grid->setRowStretch(2, 1);
}

void SideBySide::compare(const judge::Attempt& attempt) {
    constexpr int kMostShown = 2000;
    constexpr qsizetype kMostLines = 6;
    constexpr int kFrame = 14;
    const Puzzle& puzzle = *attempt.test.puzzle;
    const QString answer = attempt.test.answer();
    rightText_->setPlainText(answer);
    programText_->setPlainText(decodeBytes(attempt.output).left(kMostShown));
    const auto lines =
        static_cast<int>(std::min(std::max(answer.count('\n'), attempt.output.count('\n')) + 1, kMostLines));
    for (QPlainTextEdit* text : {rightText_, programText_})
        text->setFixedHeight(lines * text->fontMetrics().lineSpacing() + kFrame);
    for (const auto& [replay, judgement] :
         {std::pair(right_, attempt.test.check(answer)), std::pair(program_, attempt.judgement)}) {
        Scene told = puzzle.scene();
        told.sentence = judgement.isRight() ? judgement.reason : titleOf(judgement.grade);
        replay->replay(puzzle, judgement.scenes.empty() ? std::vector{told} : judgement.scenes);
    }
}

} // namespace huisu

#include "moc_side_by_side.cpp"
