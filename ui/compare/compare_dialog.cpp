#include "ui/compare/compare_dialog.h"

#include "core/io/files.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTableWidget>

namespace huisu {

namespace {

enum TableColumn { TitleColumn, NodesColumn, StepColumn, TotalColumn, TimeColumn, ColumnCount };
enum BarRole { Share = Qt::UserRole, HitLimit };

class BarDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        if (index.data(Share).isValid()) {
            const Theme& theme = Theme::current();
            QRectF bar = option.rect.adjusted(0, 4, -8, -4);
            bar.setWidth(qMax(1.0, bar.width() * index.data(Share).toDouble()));
            const QColor colour = index.data(HitLimit).toBool() ? theme.backtrack : theme.accent;
            painter->setRenderHint(QPainter::Antialiasing);
            drawRounded(*painter, bar, 3, mixed(theme.surface, colour, 0.35));
        }
        QStyledItemDelegate::paint(painter, option, index);
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override {
        constexpr QSize kGapToTheNextColumn(16, 0);
        return QStyledItemDelegate::sizeHint(option, index) + kGapToTheNextColumn;
    }
};

QString durationText(double seconds) {
    if (seconds >= 1)
        return CompareDialog::tr("%1 s").arg(seconds, 0, 'f', 2);
    return CompareDialog::tr("%1 ms").arg(seconds * 1000, 0, 'f', seconds < 0.01 ? 1 : 0);
}

} // namespace

CompareDialog::CompareDialog(PuzzlePtr puzzle, const Settings& settings, QWidget* parent)
    : QDialog(parent),
      puzzle_(std::move(puzzle)),
      settings_(settings),
      way_(new QComboBox(this)),
      table_(new QTableWidget(0, ColumnCount, this)),
      limit_(new QDoubleSpinBox(this)),
      progress_(new QProgressBar(this)),
      note_(plainLabel(this, "muted")) {
    setWindowTitle(tr("Compare techniques"));
    table_->setAccessibleName(windowTitle());
    way_->setObjectName("way");
    way_->setAccessibleName(tr("What to compare"));
    way_->addItems({tr("Add the techniques one at a time"), tr("Leave out each of the current ones")});
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->horizontalHeader()->setSectionResizeMode(NodesColumn, QHeaderView::Stretch);
    table_->horizontalHeader()->setMinimumSectionSize(130);
    table_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table_->verticalHeader()->hide();
    table_->setShowGrid(false);
    table_->setTabKeyNavigation(false);
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setSelectionMode(QAbstractItemView::NoSelection);
    table_->setItemDelegate(new BarDelegate(this));
    limit_->setObjectName("limit");
    limit_->setRange(0.01, 3600);
    limit_->setValue(2);
    limit_->setSuffix(tr(" s"));
    note_->setText(tr("Every run is on one thread. The bars are to scale, and an amber one hit the limit."));
    layOut();
    run();
    resize(1000, 200 + table_->rowCount() * table_->verticalHeader()->defaultSectionSize());
}

void CompareDialog::layOut() {
    QLabel* limitLabel = labelFor(limit_, tr("Limit for each run:"));
    auto* again = new QPushButton(this);
    again->setObjectName("runAgain");
    auto* save = new QPushButton(tr("Export as CSV…"), this);
    save->setObjectName("saveCsv");
    auto* close = new QPushButton(tr("Close"), this);
    auto* controls = new QHBoxLayout;
    for (QWidget* widget : QWidgetList{limitLabel, limit_, again, progress_})
        controls->addWidget(widget);
    controls->addStretch();
    controls->addWidget(save);
    controls->addWidget(close);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(way_, 0, Qt::AlignLeft);
    layout->addWidget(table_);
    layout->addWidget(note_);
    layout->addLayout(controls);

    connect(&job_, &Job::runningChanged, again, [this, again](bool running) {
        again->setText(running ? tr("Stop") : tr("Run again"));
        progress_->setVisible(running);
    });
    connect(again, &QPushButton::clicked, this, [this] { job_.isRunning() ? job_.cancel() : run(); });
    connect(way_, &QComboBox::currentIndexChanged, this, &CompareDialog::run);
    connect(save, &QPushButton::clicked, this, &CompareDialog::saveCsv);
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
}

void CompareDialog::run() {
    trials_ = (isLadder() ? ladderOf : leavingOneOut)(*puzzle_, settings_.techniques);
    showTrials();
    job_.start(
        [this, puzzle = puzzle_, settings = settings_, trials = trials_,
         seconds = limit_->value()](const Job::Run& run) {
            for (std::size_t i = 0; i < trials.size() && !run.stop().requested(); ++i) {
                const Outcome outcome =
                    puzzle->solve({trials[i].techniques, settings.counting, settings.memoryCap},
                                  {.stop = &run.stop(), .seconds = seconds});
                run.post([this, i, outcome] {
                    trials_[i].outcome = outcome;
                    showTrials();
                });
            }
            return Result<void>();
        },
        [this](const Result<void>& compared) {
            if (!compared)
                showError(compared.error(), this);
        });
}

bool CompareDialog::isLadder() const {
    return way_->currentIndex() == 0;
}

void CompareDialog::showTrials() {
    Outcome largest;
    int finished = 0;
    for (const Trial& trial : trials_) {
        if (trial.outcome) {
            largest.tally.nodes = qMax(largest.tally.nodes, trial.outcome->tally.nodes);
            largest.seconds = qMax(largest.seconds, trial.outcome->seconds);
            ++finished;
        }
    }
    table_->clearContents();
    table_->setHorizontalHeaderLabels({tr("Techniques"), tr("Positions tried"), tr("Against the row above"),
                                       isLadder() ? tr("Against no pruning") : tr("Against all of them"),
                                       tr("Time")});
    table_->setColumnHidden(StepColumn, !isLadder());
    table_->setRowCount(static_cast<int>(trials_.size()));
    progress_->setRange(0, table_->rowCount());
    progress_->setValue(finished);
    for (int row = 0; row < table_->rowCount(); ++row)
        showTrial(row, largest);
}

void CompareDialog::showTrial(int row, const Outcome& largest) {
    constexpr double kShortestTelling = 0.001;
    const Trial& trial = trials_[row];
    table_->setItem(row, TitleColumn,
                    new QTableWidgetItem(trial.completes
                                             ? tr("%1  →  %2").arg(trial.title, titleOf(*trial.completes))
                                             : trial.title));
    if (!trial.outcome)
        return;
    const Outcome& outcome = *trial.outcome;
    const auto setBar = [&](int column, const QString& figure, double share) {
        const bool hitLimit = outcome.status == Status::Stopped;
        auto* item = new QTableWidgetItem(hitLimit ? tr("more than %1").arg(figure) : figure);
        item->setData(Share, share);
        item->setData(HitLimit, hitLimit);
        table_->setItem(row, column, item);
    };
    setBar(NodesColumn, fullCount(outcome.tally.nodes),
           static_cast<double>(outcome.tally.nodes) / static_cast<double>(largest.tally.nodes));
    if (outcome.seconds < kShortestTelling)
        table_->setItem(row, TimeColumn, new QTableWidgetItem(tr("under 1 ms")));
    else
        setBar(TimeColumn, durationText(outcome.seconds), outcome.seconds / largest.seconds);
    // The runs finish in order.
    if (row > 0) {
        table_->setItem(row, StepColumn, new QTableWidgetItem(ratioText(outcome, *trials_[row - 1].outcome)));
        table_->setItem(row, TotalColumn, new QTableWidgetItem(ratioText(outcome, *trials_.front().outcome)));
    }
}

void CompareDialog::saveCsv() {
    const QString path =
        QFileDialog::getSaveFileName(this, tr("Export as CSV"), "comparison.csv", tr("CSV files (*.csv)"));
    if (path.isEmpty())
        return;
    const auto written = writeFile(path, trialsAsCsv(trials_).toUtf8());
    note_->setText(written ? tr("Wrote %1.").arg(path) : written.error().forTerminal(path));
}

} // namespace huisu

#include "moc_compare_dialog.cpp"
