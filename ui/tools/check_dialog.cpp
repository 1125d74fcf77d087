#include "core/contract/examination.h"
#include "core/io/files.h"
#include "core/runner/job.h"
#include "ui/tools/replay_view.h"
#include "ui/tools/tools.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFontDatabase>
#include <QGridLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTimer>

namespace huisu {

namespace {

constexpr int kLongestCheckedOutput = 200'000;

class CheckDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(huisu::CheckDialog)

public:
    CheckDialog(PuzzlePtr puzzle, std::size_t memoryCap, QWidget* parent)
        : QDialog(parent),
          puzzle_(std::move(puzzle)),
          banner_(new Banner(this)),
          output_(new QPlainTextEdit(this)),
          heading_(plainLabel(this, "heading")),
          replay_(new ReplayView(this)) {
        setObjectName("checkDialog");
        setWindowTitle(tr("Check an answer"));
        layOut();
        // Typing makes one check, not one for each key.
        delay_.setSingleShot(true);
        delay_.setInterval(250);
        connect(output_, &QPlainTextEdit::textChanged, &delay_, qOverload<>(&QTimer::start));
        connect(&delay_, &QTimer::timeout, this, &CheckDialog::check);
        connect(this, &QDialog::finished, &job_, &Job::cancel);
        check();
        job_.start(
            [puzzle = puzzle_, memoryCap](const Job::Run& run) {
                return judge::Case::solve(puzzle, {.stop = &run.stop()}, memoryCap);
            },
            [this](const Result<judge::Case>& test) {
                test_ = test;
                check();
            });
    }

private:
    void layOut() {
        QLabel* label = labelFor(output_, tr("&Output"));
        label->setProperty("role", "heading");
        output_->setObjectName("output");
        output_->setAccessibleName(tr("The output to check"));
        output_->setTabChangesFocus(true);
        output_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        output_->setPlaceholderText(tr("Paste your program's output here."));
        QPushButton* load = sideButton("load", tr("Open a &file…"), this);
        connect(load, &QPushButton::clicked, this, &CheckDialog::browse);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

        auto* grid = new QGridLayout(this);
        grid->addWidget(banner_, 0, 0, 1, 2);
        grid->addWidget(label, 1, 0);
        grid->addWidget(heading_, 1, 1);
        grid->addWidget(output_, 2, 0);
        grid->addWidget(replay_, 2, 1);
        grid->addWidget(load, 3, 0, Qt::AlignLeft);
        grid->addWidget(buttons, 3, 1);
        grid->setColumnStretch(1, 1);
        grid->setRowStretch(2, 1);
        makePanel(this);
        output_->setFocus();
        resize(860, 620);
    }

    void browse() {
        auto* dialog = new QFileDialog(this);
        dialog->setFileMode(QFileDialog::ExistingFile);
        connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
            if (const auto bytes = readFile(path))
                output_->setPlainText(decodeBytes(bytes->left(kLongestCheckedOutput)));
            else
                banner_->setNotice({Notice::Warning, bytes.error().forTerminal(path)});
        });
        openDialog(dialog);
    }

    void check() {
        const QString output = output_->toPlainText();
        if (test_ && !*test_)
            tell(noticeOf(test_->error()), {});
        else if (output.trimmed().isEmpty())
            tell({Notice::Plain, tr("Paste an output for this puzzle, and see it replayed to the first place "
                                    "where it goes wrong.")},
                 {});
        else if (!test_)
            tell({Notice::Plain, tr("Working out the right answer…")}, {});
        else
            judgeOutput(**test_, output);
    }

    void judgeOutput(const judge::Case& test, const QString& output) {
        const judge::Judgement judgement = test.check(output);
        const bool showsRight = judgement.grade == judge::Grade::Wrong && judgement.scenes.empty();
        tell(noticeOf(judgement), showsRight ? test.check(test.answer()).scenes : judgement.scenes);
        if (showsRight)
            heading_->setText(tr("The right answer"));
    }

    void tell(const Notice& notice, const std::vector<Scene>& scenes) {
        banner_->setNotice(notice);
        heading_->setText(scenes.empty() ? tr("The puzzle") : tr("The output, replayed"));
        replay_->replay(*puzzle_, scenes);
    }

    const PuzzlePtr puzzle_;
    std::optional<Result<judge::Case>> test_; ///< nothing while it is being solved
    Banner* banner_;
    QPlainTextEdit* output_;
    QLabel* heading_;
    ReplayView* replay_;
    QTimer delay_;
    Job job_;
};

} // namespace

QDialog* createCheckDialog(PuzzlePtr puzzle, std::size_t memoryCap, QWidget* parent) {
    return new CheckDialog(std::move(puzzle), memoryCap, parent);
}

} // namespace huisu
