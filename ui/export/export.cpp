#include "ui/export/export.h"

#include "core/language/tr.h"
#include "ui/export/export_dialog.h"
#include "ui/export/pages.h"
#include "ui/widgets/controls.h"

#include <QPrintDialog>
#include <QPrinter>
#include <QProgressDialog>

namespace huisu {

namespace {

Result<void> solveAndPrint(ExportRequest request, QPrinter& printer, const Progress& progress) {
    if (!request.report)
        request.report = fastReport(request, progress.stop);
    if (!progress.goesOn(0))
        return cancelled();
    auto printed = paintPages(handoutPages, request, printer, progress);
    if (printed && printer.printerState() == QPrinter::Error)
        return failure(Tr::tr("The printer reported an error."));
    return printed;
}

void printInBackground(const ExportRequest& request, const std::shared_ptr<QPrinter>& printer,
                       QWidget* parent) {
    auto* waiting = new QProgressDialog(Tr::tr("Printing…"), Tr::tr("Cancel"), 0, 0, parent);
    auto* job = new Job(waiting);
    QObject::connect(waiting, &QProgressDialog::canceled, waiting, &QObject::deleteLater);
    job->start([=](const Job::Run& run) { return solveAndPrint(request, *printer, {&run.stop()}); },
               [=](const Result<void>& printed) {
                   waiting->deleteLater();
                   if (!printed)
                       showError(printed.error(), parent);
               });
}

} // namespace

QDialog* createExportDialog(const ExportSubject& subject, const std::function<void(const QString&)>& written,
                            QWidget* parent) {
    auto* dialog = new ExportDialog(subject, parent);
    QObject::connect(dialog, &ExportDialog::written, dialog, written);
    return dialog;
}

void printHandout(const ExportSubject& subject, QWidget* parent) {
    if (const auto searchable = finishedPuzzle(subject.puzzle); !searchable) {
        showError(searchable.error(), parent);
        return;
    }
    const ExportRequest request = requestFor(subject);
    auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(request.heading());
    auto* dialog = new QPrintDialog(printer.get(), parent);
    // The connection keeps the printer alive for as long as the dialog.
    QObject::connect(dialog, &QDialog::accepted, dialog,
                     [=] { printInBackground(request, printer, parent); });
    openDialog(dialog);
}

} // namespace huisu
