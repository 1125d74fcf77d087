#include "ui/tools/program_form.h"

#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProcess>
#include <QSpinBox>
#include <QStackedWidget>
#include <QStandardPaths>

namespace huisu {

ProgramForm::ProgramForm(const Kind& current, QWidget* parent)
    : QWidget(parent),
      program_(rememberedPath("program", PathField::Target::File, {}, this)),
      compiler_(new QLineEdit(this)),
      timeLimit_(new QDoubleSpinBox(this)),
      source_(new QComboBox(this)),
      pages_(new QStackedWidget(this)) {
    program_->edit()->setPlaceholderText(tr("A .cpp file, or a command"));
    compiler_->setObjectName("compiler");
    compiler_->setPlaceholderText("g++ -O2");
    timeLimit_->setObjectName("timeLimit");
    timeLimit_->setDecimals(1);
    timeLimit_->setRange(0.1, 600);
    timeLimit_->setValue(judge::kDefaultTimeLimit);
    timeLimit_->setSuffix(tr(" s"));
    source_->setObjectName("source");
    source_->addItems({tr("Random puzzles"), tr("A folder of tests")});
    pages_->addWidget(makeRandomPage(current));
    testsFolder_ = rememberedPath("testsFolder", PathField::Target::Folder, {}, pages_);
    testsFolder_->edit()->setPlaceholderText(tr("A folder of .in files"));
    testsFolder_->edit()->setAccessibleName(tr("A folder of .in files"));
    pages_->addWidget(testsFolder_);
    pages_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    auto* first = new QHBoxLayout;
    first->addWidget(program_, 3);
    first->addWidget(labelFor(compiler_, tr("Co&mpiler:")));
    first->addWidget(compiler_, 1);
    first->addWidget(labelFor(timeLimit_, tr("Time &limit:")));
    first->addWidget(timeLimit_);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(program_->labelled(tr("&Program:")), 0, 0);
    grid->addLayout(first, 0, 1, 1, 2);
    grid->addWidget(labelFor(source_, tr("&Test on:")), 1, 0);
    grid->addWidget(source_, 1, 1);
    grid->addWidget(pages_, 1, 2);
    grid->setColumnStretch(2, 1);

    const auto followProgram = [this] { compiler_->setEnabled(command().isSource()); };
    connect(program_->edit(), &QLineEdit::textChanged, this, followProgram);
    connect(source_, &QComboBox::currentIndexChanged, pages_, &QStackedWidget::setCurrentIndex);
    followProgram();
}

QWidget* ProgramForm::makeRandomPage(const Kind& current) {
    constexpr int kLargestTyped = 999'999;
    auto* page = new QWidget(pages_);
    puzzle_ = examinerChooser(current, page);
    puzzle_->setAccessibleName(tr("Puzzle"));
    runs_ = numberField("runs", 1, kLargestTyped, judge::kDefaultRuns, page);
    seed_ = numberField("seed", 0, kLargestTyped, 1, page);
    failureFolder_ =
        rememberedPath("failureFolder", PathField::Target::Folder,
                       QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/failure", page);
    auto* row = new QHBoxLayout(page);
    row->setContentsMargins({});
    row->addWidget(puzzle_);
    row->addWidget(labelFor(runs_, tr("&Runs:")));
    row->addWidget(runs_);
    row->addWidget(labelFor(seed_, tr("S&eed:")));
    row->addWidget(seed_);
    row->addWidget(failureFolder_->labelled(tr("S&ave in:")));
    row->addWidget(failureFolder_, 1);
    return page;
}

judge::Invocation ProgramForm::command() const {
    // A path that was browsed for may have spaces, and no quotes.
    const QString typed = program_->path();
    return {QFileInfo(typed).isFile() ? QStringList(typed) : QProcess::splitCommand(typed),
            QProcess::splitCommand(compiler_->text()), timeLimit_->value()};
}

bool ProgramForm::usesFolder() const {
    return pages_->currentWidget() == testsFolder_;
}

judge::StressPlan ProgramForm::plan() const {
    return {static_cast<std::uint64_t>(seed_->value()), runs_->value()};
}

} // namespace huisu

#include "moc_program_form.cpp"
