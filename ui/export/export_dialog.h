#pragma once

#include "core/runner/job.h"
#include "ui/export/formats.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QListWidget;
class QProgressBar;
class QPushButton;

namespace huisu {

class DestinationField;
class OptionsBar;
class PreviewPane;

/// Every format, with its options and a preview. Solving, previewing and writing all run in the background.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(const ExportSubject& subject, QWidget* parent);

    /// While a file is being written, this only cancels that.
    void reject() override;

signals:
    void written(const QString& path);

private:
    void listFormats(bool ofLessonOnly);
    void layOut();
    void solve();

    [[nodiscard]] const Format& format() const;
    [[nodiscard]] bool hasSubject() const;
    [[nodiscard]] bool awaitsSolution() const;
    void selectFormat(int index);
    void followFormat();
    void followPath();
    void makePreview();

    void startExport();
    void finishExport(const Result<Exported>& result);
    void setExporting(bool exporting);
    void updateExportButton();

    const std::vector<Format> formats_ = allFormats();
    ExportRequest request_;
    const Result<PuzzlePtr> searchable_;
    bool exporting_ = false;

    QWidget* choices_;
    QListWidget* list_;
    QLabel* description_;
    PreviewPane* preview_;
    OptionsBar* options_;
    DestinationField* path_;
    QLabel* status_;
    QProgressBar* progress_;
    QPushButton* exportButton_;

    QTimer previewDelay_;
    Job solveJob_;
    Job previewJob_;
    Job exportJob_;
};

} // namespace huisu
