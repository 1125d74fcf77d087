#include "ui/program/plan_dialog.h"

#include "core/puzzles/puzzles.h"
#include "core/workspace/workspace.h"
#include "ui/tools/remembered_path.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>
#include <QSpinBox>

namespace huisu {

namespace {

QString commandLineOf(QStringList words) {
    for (QString& word : words)
        word = word.contains(' ') || word.contains('"') ? '"' + word.replace('"', R"(""")") + '"' : word;
    return words.join(' ');
}

class PlanDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(huisu::PlanDialog)

public:
    PlanDialog(const ProgramPlan& plan, QWidget* parent)
        : QDialog(parent),
          program_(rememberedPath("program", PathField::Target::File, this)),
          compiler_(new QLineEdit(commandLineOf(plan.invocation.compiler), this)),
          timeLimit_(new QDoubleSpinBox(this)),
          puzzle_(new QComboBox(this)),
          runs_(numberField("runs", 1, kLargestTyped, plan.runs, this)),
          seed_(numberField("seed", 0, kLargestTyped, static_cast<int>(plan.seed), this)),
          folder_(new PathField("testsFolder", PathField::Target::Folder, this)) {
        setObjectName("planDialog");
        setWindowTitle(tr("How to test my program"));
        if (!plan.invocation.arguments.isEmpty())
            program_->edit()->setText(commandLineOf(plan.invocation.arguments));
        program_->edit()->setPlaceholderText(tr("A .cpp file, or a command"));
        compiler_->setObjectName("compiler");
        compiler_->setPlaceholderText("g++ -O2");
        timeLimit_->setObjectName("timeLimit");
        timeLimit_->setDecimals(1);
        timeLimit_->setRange(0.1, 600);
        timeLimit_->setValue(plan.invocation.timeLimit);
        timeLimit_->setSuffix(tr(" s"));
        puzzle_->setObjectName("puzzle");
        puzzle_->addItem(tr("Whichever it solves"));
        for (const Kind* kind : allKinds())
            puzzle_->addItem(kind->title());
        if (plan.kind != nullptr)
            puzzle_->setCurrentText(plan.kind->title());
        folder_->edit()->setText(plan.folder);
        folder_->edit()->setPlaceholderText(tr("A folder of .in files, in place of random puzzles"));
        layOut();
    }

    [[nodiscard]] ProgramPlan plan() const {
        // A path that was browsed for may have spaces, and no quotes.
        const QString typed = program_->path();
        return {{QFileInfo(typed).isFile() ? QStringList(typed) : QProcess::splitCommand(typed),
                 QProcess::splitCommand(compiler_->text()), timeLimit_->value()},
                puzzle_->currentIndex() > 0 ? allKinds()[puzzle_->currentIndex() - 1] : nullptr,
                folder_->path(),
                static_cast<std::uint64_t>(seed_->value()),
                runs_->value()};
    }

private:
    static constexpr int kLargestTyped = 999'999;

    void layOut() {
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
        QPushButton* start = buttons->addButton(tr("&Test"), QDialogButtonBox::AcceptRole);
        start->setObjectName("start");
        start->setDefault(true);
        const auto followProgram = [this, start] {
            start->setEnabled(!plan().invocation.arguments.isEmpty());
        };
        connect(program_->edit(), &QLineEdit::textChanged, this, followProgram);
        followProgram();
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* form = new QFormLayout(this);
        form->addRow(program_->labelled(tr("&Program:")), program_);
        form->addRow(tr("Co&mpiler:"), compiler_);
        form->addRow(tr("Time &limit:"), timeLimit_);
        form->addRow(tr("P&uzzle:"), puzzle_);
        form->addRow(tr("&Runs:"), runs_);
        form->addRow(tr("S&eed:"), seed_);
        form->addRow(folder_->labelled(tr("&Folder:")), folder_);
        form->addRow(buttons);
        makePanel(this);
        resize(560, sizeHint().height());
    }

    PathField* program_;
    QLineEdit* compiler_;
    QDoubleSpinBox* timeLimit_;
    QComboBox* puzzle_;
    QSpinBox* runs_;
    QSpinBox* seed_;
    PathField* folder_;
};

} // namespace

QDialog* createPlanDialog(Workspace& workspace, QWidget* parent) {
    auto* dialog = new PlanDialog(workspace.programSession().plan(), parent);
    QObject::connect(dialog, &QDialog::accepted, &workspace,
                     [dialog, &workspace] { workspace.testProgram(dialog->plan()); });
    return dialog;
}

} // namespace huisu
