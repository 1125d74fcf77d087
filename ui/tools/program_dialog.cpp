#include "core/documents/source.h"
#include "core/judge/folder.h"
#include "core/puzzles/puzzles.h"
#include "core/runner/job.h"
#include "ui/tools/program_form.h"
#include "ui/tools/side_by_side.h"
#include "ui/tools/tools.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QStackedWidget>
#include <QTreeWidget>

namespace huisu {

namespace {

class ProgramDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(huisu::ProgramDialog)

public:
    ProgramDialog(const Puzzle& current, std::function<void(PuzzlePtr)> open, QWidget* parent)
        : QDialog(parent),
          reading_{nullptr, current.kind().cleared(current)->options()},
          form_(new ProgramForm(current.kind(), this)),
          banner_(new Banner(this)),
          remarks_(plainLabel(this)),
          table_(new QTreeWidget(this)),
          pages_(new QStackedWidget(this)),
          advice_(plainLabel(this, "muted")),
          messages_(outputField("messages", tr("The compiler's messages"), this)),
          comparison_(new SideBySide(this)),
          progress_(new QProgressBar(this)),
          open_(sideButton("open", tr("&Open this puzzle"), this)),
          start_(sideButton("start", {}, this)) {
        setObjectName("programDialog");
        setWindowTitle(tr("Test my program"));
        setUpTable();
        layOut();
        connect(start_, &QPushButton::clicked, this, [this] { job_.isRunning() ? job_.stop() : start(); });
        connect(open_, &QPushButton::clicked, this, [this, open = std::move(open)] {
            accept();
            open(shown_);
        });
        connect(&job_, &Job::runningChanged, this, &ProgramDialog::followJob);
        connect(this, &QDialog::finished, &job_, &Job::cancel);
        reset({Notice::Plain, tr("Name your program and press Start. Huisu looks for the smallest puzzle "
                                 "that it gets wrong.")});
        followJob(false);
    }

private:
    void setUpTable() {
        table_->setObjectName("tests");
        table_->setAccessibleName(tr("Tests"));
        table_->setHeaderLabels({tr("Test"), tr("Verdict"), tr("Time")});
        table_->setRootIsDecorated(false);
        table_->setFixedWidth(280);
        table_->header()->setStretchLastSection(false);
        table_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        table_->header()->setSectionResizeMode(1, QHeaderView::Stretch);
        connect(table_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
            if (item != nullptr)
                showTest(tests_[table_->indexOfTopLevelItem(item)]);
        });
    }

    void layOut() {
        advice_->setText(
            tr("Your program gets each puzzle on standard input and as the contest's input file, such as "
               "mayan.in.\nIt may answer on standard output or in the contest's output file.\n\nIt runs in a "
               "scratch folder with your own rights, so test only programs that you trust."));
        advice_->setAlignment(Qt::AlignCenter);
        messages_->setReadOnly(true);
        remarks_->setObjectName("remarks");
        remarks_->setTextInteractionFlags(Qt::TextSelectableByMouse);
        progress_->setAccessibleName(tr("Progress"));
        progress_->setTextVisible(false);
        for (QWidget* page : std::initializer_list<QWidget*>{advice_, messages_, comparison_})
            pages_->addWidget(page);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
        buttons->addButton(open_, QDialogButtonBox::ActionRole);
        buttons->addButton(start_, QDialogButtonBox::ActionRole);
        start_->setDefault(true);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

        auto* middle = new QHBoxLayout;
        middle->addWidget(table_);
        middle->addWidget(pages_, 1);
        auto* bottom = new QHBoxLayout;
        bottom->addWidget(progress_, 1);
        bottom->addWidget(buttons);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(form_);
        layout->addWidget(banner_);
        layout->addWidget(remarks_);
        layout->addLayout(middle, 1);
        layout->addLayout(bottom);
        makePanel(this);
        resize(950, 660);
    }

    void followJob(bool running) {
        start_->setFocus();
        form_->setEnabled(!running);
        progress_->setVisible(running);
        start_->setText(running ? tr("&Stop") : tr("&Start"));
        if (!running && form_->command().arguments.isEmpty())
            form_->nextInFocusChain()->setFocus();
    }

    void reset(const Notice& notice) {
        banner_->setNotice(notice);
        remarks_->hide();
        table_->hide();
        table_->clear();
        tests_.clear();
        pages_->setCurrentWidget(advice_);
        open_->setEnabled(false);
        progress_->setRange(0, 0);
    }

    void start() {
        reset({Notice::Plain, form_->command().isSource() ? tr("Compiling…") : tr("Starting…")});
        if (form_->usesFolder())
            startFolder();
        else
            startStress();
    }

    /// Prepares the program and runs `test` with it in the background.
    template <class Test, class Report>
    void launch(Test test, void (ProgramDialog::*finish)(const Report&)) {
        const auto work = [test, command = form_->command()](const Job::Run& run) {
            return judge::Program::prepare(command, run.stop()).and_then([&](const judge::Program& program) {
                return test(program.contestant(run.stop()), run);
            });
        };
        job_.start(work, [this, finish](const Result<Report>& report) {
            report ? (this->*finish)(*report) : showError(report.error());
        });
    }

    void startStress() {
        const auto test = [this, &examiner = form_->examiner(),
                           plan = form_->plan()](const judge::Contestant& contestant, const Job::Run& run) {
            constexpr double kReportEvery = 0.1;
            judge::StressPlan watched = plan;
            watched.progress = [&, since = std::optional<Stopwatch>()](int passed, bool shrinking) mutable {
                if (since && since->seconds() < kReportEvery)
                    return;
                since.emplace();
                run.post([this, plan, passed, shrinking] {
                    progress_->setRange(0, shrinking ? 0 : plan.runs);
                    progress_->setValue(passed);
                    banner_->setNotice({Notice::Plain, plan.status(passed, shrinking)});
                });
            };
            return judge::stress(examiner, contestant, watched, run.stop());
        };
        launch(test, &ProgramDialog::finishStress);
    }

    void finishStress(const judge::StressReport& report) {
        if (!report.counterExample) {
            const bool complete = report.passed == form_->plan().runs;
            banner_->setNotice(complete ? Notice{Notice::Success, report.summary()}
                                        : Notice{Notice::Warning, tr("Stopped. %1").arg(report.summary())});
            return;
        }
        const judge::Attempt& failure = report.counterExample->failure;
        const auto saved = judge::saveFailure(failure, form_->failureFolder());
        showAttempt(failure);
        remark(report.summary() + ' ' +
                   (saved ? tr("It is saved as failing.in.") : noticeOf(saved.error()).text),
               report.suspicions);
    }

    void startFolder() {
        const auto test = [this, folder = form_->testsFolder(),
                           how = reading_](const judge::Contestant& contestant, const Job::Run& run) {
            const auto read = [&](const QString& path) { return readCase(path, how, {.stop = &run.stop()}); };
            const auto done = [&](const judge::FolderTest& entry) {
                run.post([this, entry] { addTest(entry); });
            };
            return judge::runFolder(folder, read, contestant, done, run.stop());
        };
        launch(test, &ProgramDialog::finishFolder);
    }

    void addTest(const judge::FolderTest& test) {
        tests_.push_back(test);
        const QString verdict = test.attempt ? titleOf(test.attempt->judgement.grade) : tr("Faulty test");
        const QString time = test.attempt ? tr("%1 ms").arg(qRound(1000 * test.attempt->seconds)) : QString();
        auto* item = new QTreeWidgetItem(table_, {test.name, verdict, time});
        item->setIcon(0,
                      test.passed() ? iconNamed("success", &Theme::solved) : iconNamed("error", &Theme::cut));
        item->setToolTip(1, verdict);
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        table_->show();
        table_->scrollToItem(item);
        banner_->setNotice({Notice::Plain, tr("Testing…")});
    }

    void finishFolder(const judge::FolderReport& report) {
        const auto failed = std::ranges::find_if_not(tests_, &judge::FolderTest::passed);
        const QString summary = report.stopped ? tr("Stopped. %1").arg(report.summary()) : report.summary();
        banner_->setNotice({report.stopped ? Notice::Warning : Notice::Success, summary});
        if (failed == tests_.end())
            return;
        remark(summary, report.suspicions);
        table_->setCurrentItem(nullptr);
        table_->setCurrentItem(table_->topLevelItem(static_cast<int>(failed - tests_.begin())));
    }

    void showTest(const judge::FolderTest& test) {
        if (test.attempt)
            return showAttempt(*test.attempt);
        banner_->setNotice({Notice::Warning, test.attempt.error().message});
        pages_->setCurrentWidget(advice_);
        open_->setEnabled(false);
    }

    void showAttempt(const judge::Attempt& attempt) {
        shown_ = attempt.test.puzzle;
        banner_->setNotice(noticeOf(attempt.judgement));
        comparison_->compare(attempt);
        pages_->setCurrentWidget(comparison_);
        open_->setEnabled(true);
    }

    void remark(const QString& summary, const std::vector<judge::Suspicion>& suspicions) {
        QStringList lines(summary);
        for (const judge::Suspicion& suspicion : suspicions)
            lines << suspicion.sentence();
        remarks_->setText(lines.join('\n'));
        remarks_->show();
    }

    /// What follows the first line is the compiler's.
    void showError(const Diagnostic& error) {
        const QString details = error.message.section('\n', 1);
        banner_->setNotice(noticeOf(Diagnostic{error.message.section('\n', 0, 0)}));
        messages_->setPlainText(details);
        if (!details.isEmpty())
            pages_->setCurrentWidget(messages_);
    }

    /// A folder's tests are read under the current puzzle's rules, without what it alone is given.
    const ReadOptions reading_;
    ProgramForm* form_;
    Banner* banner_;
    QLabel* remarks_;
    QTreeWidget* table_;
    QStackedWidget* pages_;
    QLabel* advice_;
    QPlainTextEdit* messages_;
    SideBySide* comparison_;
    QProgressBar* progress_;
    QPushButton* open_;
    QPushButton* start_;
    std::vector<judge::FolderTest> tests_;
    PuzzlePtr shown_;
    Job job_;
};

} // namespace

QDialog* createProgramDialog(const PuzzlePtr& current, std::function<void(PuzzlePtr)> open, QWidget* parent) {
    return new ProgramDialog(*current, std::move(open), parent);
}

} // namespace huisu
