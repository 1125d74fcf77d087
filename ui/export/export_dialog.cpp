#include "ui/export/export_dialog.h"

#include "core/contract/puzzle.h"
#include "ui/export/destination_field.h"
#include "ui/export/options_bar.h"
#include "ui/export/preview_pane.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>

namespace huisu {

namespace {

constexpr int kFormatRole = Qt::UserRole;

} // namespace

ExportDialog::ExportDialog(const ExportSubject& subject, QWidget* parent)
    : QDialog(parent),
      request_(requestFor(subject)),
      searchable_(finishedPuzzle(subject.puzzle)),
      choices_(new QWidget(this)),
      list_(new QListWidget(choices_)),
      description_(plainLabel(choices_)),
      preview_(new PreviewPane(choices_)),
      options_(new OptionsBar(subject, choices_)),
      path_(new DestinationField(subject, choices_)),
      status_(plainLabel(this)),
      progress_(new QProgressBar(this)),
      exportButton_(new QPushButton(this)) {
    setObjectName("exportDialog");
    setWindowTitle(tr("Export"));
    listFormats(subject.offersOnlyLesson);
    layOut();

    // Typing and running down the list make one preview, not one for each key.
    previewDelay_.setSingleShot(true);
    previewDelay_.setInterval(120);
    connect(&previewDelay_, &QTimer::timeout, this, &ExportDialog::makePreview);
    connect(options_, &OptionsBar::changed, &previewDelay_, qOverload<>(&QTimer::start));
    connect(list_, &QListWidget::currentRowChanged, this, &ExportDialog::followFormat);
    connect(path_, &PathField::changed, this, &ExportDialog::followPath);
    connect(this, &QDialog::finished, this, [this] {
        previewDelay_.stop();
        previewJob_.cancel();
        solveJob_.cancel();
    });
    selectFormat(*(subject.offersOnlyLesson ? findFormat(".pdf", Content::Lesson) : findFormat(".png")));
    if (searchable_ && !request_.report && !subject.offersOnlyLesson)
        solve();
}

void ExportDialog::reject() {
    if (!exporting_) {
        QDialog::reject();
    } else if (exportJob_.isRunning()) {
        // Only the job knows whether the file was already complete.
        exportJob_.stop();
    } else {
        finishExport(cancelled());
    }
}

void ExportDialog::listFormats(bool ofLessonOnly) {
    const QStringList headings = {tr("The solution"), tr("The search"), tr("The search tree"),
                                  tr("The lesson")};
    QFont headingFont = list_->font();
    headingFont.setBold(true);
    for (int index = 0; index < std::ssize(formats_); ++index) {
        const Format& format = formats_[index];
        if (format.content == Content::Lesson ? request_.lesson.stops.empty() : ofLessonOnly)
            continue;
        if (index == 0 || format.content != formats_[index - 1].content) {
            auto* heading = new QListWidgetItem(headings[static_cast<int>(format.content)], list_);
            heading->setFlags(Qt::NoItemFlags);
            heading->setFont(headingFont);
            heading->setForeground(Theme::current().muted);
            heading->setTextAlignment(Qt::AlignLeft | Qt::AlignBottom);
            heading->setSizeHint({0, (list_->count() == 1 ? 2 : 3) * fontMetrics().height()});
        }
        auto* item = new QListWidgetItem(format.title, list_);
        item->setData(kFormatRole, index);
    }
    makePanel(list_);
    list_->setObjectName("exportFormat");
    list_->setAccessibleName(tr("Format"));
    list_->setFixedWidth(qMax(190, list_->sizeHintForColumn(0) + 32));
}

void ExportDialog::layOut() {
    auto* grid = new QGridLayout(choices_);
    grid->setContentsMargins({});
    grid->setSpacing(10);
    grid->addWidget(list_, 0, 0, 4, 1);
    grid->addWidget(description_, 0, 1);
    grid->addWidget(preview_, 1, 1);
    grid->addWidget(options_, 2, 1);
    auto* destination = new QHBoxLayout;
    destination->addWidget(path_->labelled(tr("&File:")));
    destination->addWidget(path_, 1);
    grid->addLayout(destination, 3, 1);
    grid->setRowStretch(1, 1);

    status_->setObjectName("exportStatus");
    progress_->setObjectName("exportProgress");
    progress_->setAccessibleName(tr("Progress of the export"));
    progress_->hide();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->button(QDialogButtonBox::Cancel)->setObjectName("exportCancel");
    buttons->addButton(exportButton_, QDialogButtonBox::AcceptRole);
    exportButton_->setObjectName("exportButton");
    exportButton_->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::startExport);
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportDialog::reject);

    auto* bottom = new QHBoxLayout;
    bottom->addWidget(status_, 1);
    bottom->addWidget(progress_, 1);
    bottom->addWidget(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(12);
    layout->addWidget(choices_, 1);
    layout->addLayout(bottom);
    resize(920, 620);
}

void ExportDialog::solve() {
    solveJob_.start([request = request_](
                        const Job::Run& run) { return Result<Report>(fastReport(request, &run.stop())); },
                    [this](const Result<Report>& report) {
                        if (!report) {
                            reject();
                            return showError(report.error(), parentWidget());
                        }
                        request_.report = *report;
                        if (format().content != Content::Solution)
                            return;
                        previewDelay_.start();
                        if (exporting_)
                            startExport();
                    });
}

const Format& ExportDialog::format() const {
    return formats_[list_->currentItem()->data(kFormatRole).toInt()];
}

bool ExportDialog::hasSubject() const {
    return searchable_ || format().content == Content::Lesson;
}

bool ExportDialog::awaitsSolution() const {
    return format().content == Content::Solution && !request_.report;
}

void ExportDialog::selectFormat(int index) {
    for (int row = 0; row < list_->count(); ++row) {
        if (list_->item(row)->data(kFormatRole) == index)
            list_->setCurrentRow(row);
    }
}

void ExportDialog::followFormat() {
    description_->setText(format().description);
    options_->setFormat(format());
    path_->setFormat(format());
    updateExportButton();
    previewJob_.cancel();
    preview_->showMessage(tr("Preparing the preview…"));
    previewDelay_.start();
}

void ExportDialog::followPath() {
    const QString path = path_->path();
    const std::optional<int> ofSameContent = findFormat(path, format().content);
    if (const std::optional<int> index = ofSameContent ? ofSameContent : findFormat(path))
        selectFormat(*index);
    updateExportButton();
}

void ExportDialog::makePreview() {
    if (!hasSubject()) {
        preview_->showMessage(searchable_.error().message);
        return;
    }
    preview_->showMessage(awaitsSolution() ? tr("Solving…") : tr("Preparing the preview…"));
    if (awaitsSolution())
        return;
    previewJob_.start([make = format().preview, request = options_->appliedTo(request_)](
                          const Job::Run& run) { return make(request, {&run.stop()}); },
                      [this](const Result<Preview>& preview) {
                          if (preview)
                              preview_->showPreview(*preview);
                          else
                              preview_->showMessage(tr("No preview: %1.").arg(preview.error().message));
                      });
}

void ExportDialog::startExport() {
    setExporting(true);
    status_->setText(awaitsSolution() ? tr("Solving…") : tr("Exporting…"));
    progress_->setRange(0, awaitsSolution() ? 0 : 100);
    progress_->setValue(0);
    if (awaitsSolution())
        return;
    const auto work = [bar = progress_, format = format(), request = options_->appliedTo(request_),
                       path = path_->file()](const Job::Run& run) {
        const auto show = [&](int percent) { run.post([bar, percent] { bar->setValue(percent); }); };
        return exportToFile(format, request, path, Progress::inPercent(run.stop(), show));
    };
    exportJob_.start(work, [this](const Result<Exported>& result) { finishExport(result); });
}

void ExportDialog::finishExport(const Result<Exported>& result) {
    setExporting(false);
    const QString name = QFileInfo(path_->file()).fileName();
    if (!result) {
        status_->setText(tr("%1: %2").arg(name, result.error().message));
        return;
    }
    path_->rememberFolder();
    emit written(path_->file());
    status_->setText(tr("%1 was written. %2").arg(name, result->remark));
    // A remark must be seen, so it keeps the dialog open.
    if (result->remark.isEmpty())
        accept();
}

void ExportDialog::setExporting(bool exporting) {
    exporting_ = exporting;
    choices_->setEnabled(!exporting);
    progress_->setVisible(exporting);
    updateExportButton();
}

void ExportDialog::updateExportButton() {
    const QFileInfo file(path_->file());
    status_->setText(file.exists() ? tr("%1 already exists, and will be replaced.").arg(file.fileName())
                                   : QString());
    exportButton_->setText(file.exists() ? tr("&Replace") : tr("&Export"));
    exportButton_->setEnabled(hasSubject() && !exporting_ && !path_->file().isEmpty());
}

} // namespace huisu

#include "moc_export_dialog.cpp"
