#include "core/contract/phrases.h"
#include "core/judge/suite.h"
#include "core/puzzles/puzzles.h"
#include "core/runner/job.h"
#include "ui/puzzles/puzzles.h"
#include "ui/tools/remembered_path.h"
#include "ui/tools/tools.h"
#include "ui/tools/wish_form.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/drawing.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QScrollArea>
#include <QSpinBox>
#include <QTimer>

namespace huisu {

namespace {

constexpr int kLargestSeed = 999'999;

int newSeed() {
    return QRandomGenerator::global()->bounded(kLargestSeed);
}

class GenerateDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(huisu::GenerateDialog)

public:
    GenerateDialog(PuzzlePtr current, std::function<void(PuzzlePtr)> open, QWidget* parent)
        : QDialog(parent),
          current_(std::move(current)),
          puzzle_(new QComboBox(this)),
          seed_(numberField("seed", 0, kLargestSeed, newSeed(), this)),
          another_(sideButton("another", tr("A&nother"), this)),
          banner_(new Banner(this)),
          board_(new BoardView(this)),
          tests_(numberField("tests", 1, judge::kMostTests, 20, this)),
          folder_(rememberedPath("suiteFolder", PathField::Target::Folder, this)),
          write_(sideButton("write", {}, this)),
          replaced_(plainLabel(this)),
          use_(sideButton("use", tr("&Open this puzzle"), this)) {
        setObjectName("generateDialog");
        setWindowTitle(tr("New random puzzle"));
        layOut();
        delay_.setSingleShot(true);
        delay_.setInterval(120);
        connect(&delay_, &QTimer::timeout, this, &GenerateDialog::generate);
        connect(puzzle_, &QComboBox::currentIndexChanged, this, &GenerateDialog::followKind);
        connect(seed_, &QSpinBox::valueChanged, this, &GenerateDialog::followWishes);
        connect(another_, &QPushButton::clicked, this, [this] { seed_->setValue(newSeed()); });
        connect(tests_, &QSpinBox::valueChanged, this, &GenerateDialog::followFolder);
        connect(folder_, &PathField::changed, this, &GenerateDialog::followFolder);
        connect(write_, &QPushButton::clicked, this, &GenerateDialog::writeSuite);
        connect(use_, &QPushButton::clicked, this, [this, open = std::move(open)] {
            accept();
            open(made_);
        });
        connect(this, &QDialog::finished, this, [this] {
            delay_.stop();
            previewJob_.cancel();
            suiteJob_.cancel();
        });
        followKind();
    }

private:
    [[nodiscard]] const judge::Examiner& chosenExaminer() const {
        return allKinds()[puzzle_->currentIndex()]->examiner();
    }

    void layOut() {
        puzzle_->setObjectName("puzzle");
        for (const Kind* kind : allKinds())
            puzzle_->addItem(kind->title());
        puzzle_->setCurrentText(current_->kind().title());
        replaced_->setObjectName("replaced");
        another_->setIcon(iconNamed("dice"));
        folder_->edit()->setPlaceholderText(tr("A folder for the .in and .out files"));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
        buttons->addButton(use_, QDialogButtonBox::ActionRole);
        use_->setDefault(true);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

        side_ = new QGridLayout;
        side_->addWidget(labelFor(puzzle_, tr("&Puzzle:")), 0, 0);
        side_->addWidget(puzzle_, 0, 1, 1, 2);
        side_->addWidget(labelFor(seed_, tr("S&eed:")), 1, 0);
        side_->addWidget(seed_, 1, 1);
        side_->addWidget(another_, 1, 2);
        side_->setColumnStretch(1, 1);
        side_->setRowMinimumHeight(2, 10);
        side_->setRowStretch(4, 1);
        auto* suite = new QHBoxLayout;
        suite->addWidget(labelFor(tests_, tr("A graded suite of &tests:")));
        suite->addWidget(tests_);
        suite->addWidget(folder_->labelled(tr("S&ave in:")));
        suite->addWidget(folder_, 1);
        suite->addWidget(write_);
        auto* grid = new QGridLayout(this);
        grid->addWidget(banner_, 0, 0, 1, 2);
        grid->addLayout(side_, 1, 0);
        grid->addWidget(scrollerFor(board_, this), 1, 1);
        grid->addLayout(suite, 2, 0, 1, 2);
        auto* bottom = new QHBoxLayout;
        bottom->addWidget(replaced_, 1);
        bottom->addWidget(buttons);
        grid->addLayout(bottom, 3, 0, 1, 2);
        grid->setColumnStretch(1, 1);
        grid->setRowStretch(1, 1);
        makePanel(this);
        resize(900, 600);
    }

    void followKind() {
        const judge::Examiner& examiner = chosenExaminer();
        delete wishes_;
        wishes_ = new WishForm(examiner,
                               &examiner.kind == &current_->kind() ? current_->options() : Options(), this);
        side_->addWidget(wishes_, 3, 0, 1, 3);
        QWidget* previous = another_;
        for (QWidget* field : wishes_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (field->focusPolicy() != Qt::NoFocus)
                setTabOrder(std::exchange(previous, field), field);
        }
        connect(wishes_, &WishForm::changed, this, &GenerateDialog::followWishes);
        followWishes();
        followFolder();
    }

    void followFolder() {
        const QDir folder(folder_->path());
        int existing = 0;
        for (int index = 0; !folder_->path().isEmpty() && index < tests_->value(); ++index) {
            const QString name = judge::suiteTestName(chosenExaminer().kind, index);
            for (const char* extension : {".in", ".out"})
                existing += folder.exists(name + extension) ? 1 : 0;
        }
        replaced_->setText(existing > 0 ? tr("%n file(s) in this folder will be replaced.", nullptr, existing)
                                        : QString());
        write_->setText(existing > 0 ? tr("&Replace") : tr("&Write tests"));
    }

    void followWishes() {
        previewJob_.cancel();
        use_->setEnabled(false);
        banner_->setNotice({Notice::Plain, tr("Generating…")});
        delay_.start();
    }

    /// Background work that calls `make` with a generator and random numbers as the fields have them.
    template <class Make>
    auto withGenerator(Make make) const {
        return [make, &examiner = chosenExaminer(), wishes = wishes_->wishes(),
                seed = seed_->value()](const Job::Run& run) {
            Random random(seed);
            return judge::Generator::create(examiner, wishes, run.stop())
                .and_then([&](const judge::Generator& generator) { return make(generator, random); });
        };
    }

    void generate() {
        const auto make = [](const judge::Generator& generator, Random& random) {
            return generator.any(random).map(
                [&](const judge::Case& test) { return judge::SuiteTest::measure(test, generator.stop()); });
        };
        previewJob_.start(withGenerator(make), [this](const Result<judge::SuiteTest>& made) {
            board_->animator().show({});
            if (!made)
                return banner_->setNotice(noticeOf(made.error()));
            made_ = made->test.puzzle;
            board_->setPainter(painterOf(*made_));
            board_->animator().show(made_->scene());
            use_->setEnabled(true);
            const QString outcome =
                made->test.solution ? tr("This puzzle can be solved.") : tr("This puzzle has no solution.");
            const QString effort = made->nodes < judge::kSuiteNodeCap
                                       ? tr("Nodes of the textbook search: %1.")
                                       : tr("Nodes of the textbook search: at least %1.");
            banner_->setNotice({Notice::Plain, joined(outcome, effort.arg(fullCount(made->nodes)))});
        });
    }

    void writeSuite() {
        const QString folder = folder_->path();
        if (folder.isEmpty()) {
            banner_->setNotice({Notice::Warning, tr("Name a folder for the tests.")});
            return folder_->setFocus();
        }
        delay_.stop();
        previewJob_.cancel();
        banner_->setNotice({Notice::Plain, tr("Writing the tests…")});
        const auto make = [folder, size = tests_->value()](const judge::Generator& generator,
                                                           Random& random) {
            return judge::makeSuite(generator, size, random).and_then([&](const judge::Suite& suite) {
                return suite.save(folder).map([&] { return suite; });
            });
        };
        suiteJob_.start(withGenerator(make), [this, folder](const Result<judge::Suite>& suite) {
            followFolder();
            if (!suite)
                return banner_->setNotice(noticeOf(suite.error()));
            const QString written =
                tr("Wrote %n test(s) to %1.", nullptr, static_cast<int>(suite->tests.size())).arg(folder);
            const QString reach = suite->uncaught.empty() ? tr("They catch every usual mistake.")
                                                          : tr("%n usual mistake(s) may pass them.", nullptr,
                                                               static_cast<int>(suite->uncaught.size()));
            const QString others = suite->noteOnOthersIn(folder);
            banner_->setNotice({others.isEmpty() ? Notice::Success : Notice::Warning,
                                joined(written, others.isEmpty() ? reach : others)});
        });
    }

    const PuzzlePtr current_;
    PuzzlePtr made_;
    QComboBox* puzzle_;
    QSpinBox* seed_;
    QPushButton* another_;
    WishForm* wishes_ = nullptr;
    QGridLayout* side_ = nullptr;
    Banner* banner_;
    BoardView* board_;
    QSpinBox* tests_;
    PathField* folder_;
    QPushButton* write_;
    QLabel* replaced_;
    QPushButton* use_;
    QTimer delay_; ///< typing makes one puzzle, not one for each key
    Job previewJob_;
    Job suiteJob_;
};

} // namespace

QDialog* createGenerateDialog(PuzzlePtr current, std::function<void(PuzzlePtr)> open, QWidget* parent) {
    return new GenerateDialog(std::move(current), std::move(open), parent);
}

} // namespace huisu
