#include "ui/program/program_panel.h"

#include "core/workspace/workspace.h"
#include "ui/program/findings_view.h"
#include "ui/program/plan_dialog.h"
#include "ui/program/source_view.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLabel>
#include <QListWidget>
#include <QSplitter>
#include <QToolButton>

namespace huisu {

namespace {

bool isProgramFile(const QString& path) {
    const QStringList others{"py", "java", "pas", "pp",  "rs", "go", "js",
                             "cs", "kt",   "rb",  "exe", "h",  "hpp"};
    return judge::isSourceFile(path) || others.contains(QFileInfo(path).suffix().toLower());
}

void describeIn(QListWidgetItem& row, const TestRun& testRun, bool isShown) {
    if (!testRun.attempt) {
        row.setText(testRun.title + " · " +
                    (isShown ? ProgramPanel::tr("Running…") : ProgramPanel::tr("Click to run")));
        row.setIcon(iconNamed("edit", &Theme::muted));
        return;
    }
    const Result<judge::Attempt>& attempt = *testRun.attempt;
    const bool isRight = attempt && attempt->judgement.isRight();
    QString verdict = attempt ? titleOf(attempt->judgement.grade) : ProgramPanel::tr("Not run");
    if (isRight)
        verdict += " · " + ProgramPanel::tr("%1 ms").arg(qRound(1000 * attempt->usage.cpuSeconds));
    row.setText(testRun.title + " · " + verdict);
    row.setIcon(!isRight ? iconNamed("error", &Theme::cut)
                : attempt->usage.exceedsLimitsOf(attempt->test.examiner())
                    ? iconNamed("warning", &Theme::backtrack)
                    : iconNamed("success", &Theme::solved));
}

} // namespace

ProgramPanel::ProgramPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      workspace_(workspace),
      session_(workspace.programSession()),
      name_(plainLabel(this, "heading")),
      invitation_(plainLabel(this)),
      status_(new Banner(this)),
      results_(new QSplitter(Qt::Vertical, this)),
      runs_(new QListWidget(this)),
      findings_(new FindingsView(this)),
      listing_(new QWidget(this)),
      place_(plainLabel(this, "muted")),
      source_(new SourceView(this)) {
    setObjectName("programPanel");
    status_->setObjectName("programStatus");
    runs_->setObjectName("testRuns");
    layOut();
    connect(&session_, &ProgramSession::changed, this, &ProgramPanel::showSession);
    connect(&session_, &ProgramSession::shownChanged, this, &ProgramPanel::showLine);
    connect(&workspace, &Workspace::sceneChanged, this, &ProgramPanel::showStep);
    connect(runs_, &QListWidget::currentRowChanged, &session_, &ProgramSession::select);
    connect(findings_, &FindingsView::chosen, this, [this](const judge::Remark& remark) {
        if (remark.step)
            workspace_.watchSession().go(toStep(*remark.step));
        else
            source_->mark(remark.line);
    });
    keepTranslated(this, [this] {
        runs_->setAccessibleName(tr("Puzzles that your program was run on"));
        invitation_->setText(tr(
            "Drop your .cpp or .c file on this window, as you would hand it in.\n\nHuisu tests it, finds the "
            "smallest puzzle that it gets wrong, and shows your program's own search, step by step. Save the "
            "file again, and it is tested again.\n\nThe program runs with your own rights, so choose only "
            "one that you trust."));
        showSession();
        showStep();
    });
}

QSize ProgramPanel::sizeHint() const {
    return {qMax(minimumWidth(), window()->width() / 3), 400};
}

QAction* ProgramPanel::addButton(const char* name, const char* text, QLayout* row,
                                 const std::function<void()>& act) {
    auto* action = new QAction(this);
    action->setObjectName(name);
    connect(action, &QAction::triggered, this, act);
    keepTranslated(this, [action, text] { labelAction(action, tr(text)); });
    QToolButton* button = buttonFor(action, this, Qt::ToolButtonTextOnly);
    button->setProperty("role", "outlined");
    row->addWidget(button);
    return action;
}

void ProgramPanel::layOut() {
    makePanel(this);
    makePanel(runs_);
    runs_->setIconSize({16, 16});
    setMinimumWidth(300);
    name_->setWordWrap(false);
    name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    invitation_->setAlignment(Qt::AlignCenter);
    invitation_->setMargin(20);
    scaleFont(invitation_, 1.15);

    auto* top = new QHBoxLayout;
    top->setContentsMargins(10, 5, 8, 0);
    top->addWidget(name_, 1);
    again_ = addButton("testAgain", QT_TR_NOOP("Test again"), top,
                       [this] { session_.isBusy() ? session_.stop() : session_.testAgain(); });
    addButton("chooseProgram", QT_TR_NOOP("Choose a file…"), top, [this] { choose(); });
    addButton("programOptions", QT_TR_NOOP("Options…"), top,
              [this] { openDialog(createPlanDialog(workspace_, this)); });

    auto* upper = new QWidget(this);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    ofPuzzle_ << addButton("copyInput", QT_TR_NOOP("Copy the input"), buttons, [this] {
        QGuiApplication::clipboard()->setText(session_.shown()->puzzle->text());
    });
    ofPuzzle_ << addButton("openPuzzle", QT_TR_NOOP("Open this puzzle"), buttons, [this] {
        workspace_.replacePuzzle(PuzzlePtr(session_.shown()->puzzle));
        workspace_.perform(Command::DrawMode);
    });
    auto* column = new QVBoxLayout(upper);
    column->setContentsMargins(8, 0, 8, 3);
    column->setSpacing(3);
    column->addWidget(runs_);
    column->addWidget(findings_, 1);
    column->addLayout(buttons);
    results_->addWidget(upper);
    place_->setObjectName("place");
    place_->setIndent(12);
    auto* lower = new QVBoxLayout(listing_);
    lower->setContentsMargins({});
    lower->setSpacing(0);
    lower->addWidget(place_);
    lower->addWidget(source_, 1);
    results_->addWidget(listing_);
    results_->setSizes({670, 330});

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(status_);
    layout->addWidget(invitation_, 1);
    layout->addWidget(results_, 1);
}

bool ProgramPanel::take(const QList<QUrl>& dropped) {
    QStringList paths;
    std::ranges::transform(dropped, std::back_inserter(paths), &QUrl::toLocalFile);
    if (!paths.isEmpty() && std::ranges::all_of(paths, isProgramFile)) {
        testFiles(paths);
        return true;
    }
    if (!isVisible() || !session_.hasProgram() || paths.size() != 1 || !QFileInfo(paths.front()).isDir())
        return false;
    ProgramPlan plan = session_.plan();
    plan.folder = paths.front();
    workspace_.testProgram(plan);
    return true;
}

void ProgramPanel::choose() {
    const QString path = QFileDialog::getOpenFileName(
        this, tr("Choose your program"), QFileInfo(session_.plan().invocation.arguments.value(0)).path(),
        tr("C and C++ (%1);;All files (*)").arg("*.cpp *.cc *.cxx *.c"));
    if (!path.isEmpty())
        testFiles({path});
}

/// Another program may be for another puzzle, so only the compiler and the time limit carry over.
void ProgramPanel::testFiles(const QStringList& paths) {
    ProgramPlan plan{session_.plan().invocation};
    plan.invocation.arguments = paths;
    workspace_.testProgram(plan);
}

void ProgramPanel::showSession() {
    const TestRun* testRun = session_.shown();
    name_->setText(QFileInfo(session_.plan().invocation.arguments.value(0)).fileName());
    labelAction(again_, session_.isBusy() ? tr("Stop") : tr("Test again"));
    again_->setEnabled(session_.hasProgram());
    invitation_->setVisible(!session_.hasProgram());
    results_->setVisible(session_.hasProgram());
    status_->setVisible(session_.hasProgram());
    status_->setNotice(session_.status());
    listRuns();
    findings_->showFindings(session_);
    for (QAction* action : std::as_const(ofPuzzle_))
        action->setEnabled(testRun != nullptr && testRun->puzzle);
    listing_->setHidden(session_.source().isEmpty());
    source_->setSource(session_.source());
}

void ProgramPanel::listRuns() {
    constexpr int kMostRowsInView = 4;
    const QSignalBlocker quiet(runs_);
    const auto count = static_cast<int>(session_.runs().size());
    while (runs_->count() > count)
        delete runs_->item(runs_->count() - 1);
    for (int row = 0; row < count; ++row)
        describeIn(row < runs_->count() ? *runs_->item(row) : *new QListWidgetItem(runs_),
                   session_.runs()[row], session_.selected() == row);
    runs_->setCurrentRow(session_.selected().value_or(-1));
    runs_->setFixedHeight(qMin(count, kMostRowsInView) * runs_->sizeHintForRow(0) + 2);
}

/// The lit line needs its label, or it is taken for the faulty one.
void ProgramPanel::showStep() {
    const int line = workspace_.scene().line;
    place_->setText(line > 0 ? tr("At this step, the program has come to line %1.").arg(line) : QString());
    source_->light(line);
}

/// A finding with a line and no step, such as a sanitizer's, shows in the source.
void ProgramPanel::showLine() {
    const std::vector<judge::Remark> remarks = session_.remarks();
    const bool isPlaced = !remarks.empty() && !remarks.front().step;
    source_->mark(isPlaced ? remarks.front().line : 0);
}

} // namespace huisu

#include "moc_program_panel.cpp"
