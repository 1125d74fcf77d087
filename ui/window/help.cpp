#include "ui/window/help.h"

#include "core/contract/puzzle.h"

#include <QAction>
#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QTextBrowser>

namespace huisu {

namespace {

QDialog* helpPage(const QString& title, const QString& text, Qt::TextFormat format, const QSize& size,
                  QWidget* window) {
    auto* dialog = new QDialog(window);
    dialog->setWindowTitle(title);
    auto* browser = new QTextBrowser(dialog);
    browser->setAccessibleName(title);
    format == Qt::MarkdownText ? browser->setMarkdown(text) : browser->setHtml(text);
    browser->document()->setDocumentMargin(16);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, dialog);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(browser);
    layout->addWidget(buttons);
    dialog->resize(size);
    return dialog;
}

} // namespace

QDialog* Help::rules(const Kind& kind, QWidget* window) {
    return helpPage(kind.title(), kind.rules(), Qt::MarkdownText, {720, 620}, window);
}

QDialog* Help::shortcuts(QWidget* window) {
    QList<std::pair<QString, QString>> keys{{tr("Space"), tr("Run or pause")},
                                            {"← →", tr("Step back or forward, when watching")},
                                            {"Esc", tr("Stop presenting")}};
    for (const QAction* action : window->actions()) {
        if (!action->shortcut().isEmpty())
            keys.append({action->shortcut().toString(QKeySequence::NativeText), action->iconText()});
    }
    const qsizetype half = (keys.size() + 1) / 2;
    QString html = "<table cellspacing='0' cellpadding='3' width='100%'>";
    for (qsizetype row = 0; row < half; ++row) {
        html += "<tr>";
        for (const auto& [key, meaning] : {keys[row], keys.value(row + half)})
            html += QString("<td align='right'><b>%1</b></td><td>%2</td>")
                        .arg(key.toHtmlEscaped(), meaning.toHtmlEscaped());
        html += "</tr>";
    }
    html +=
        "</table><p>" + tr("The keys for drawing and playing each puzzle are with its rules (F1).") + "</p>";
    return helpPage(tr("Keyboard shortcuts"), html, Qt::RichText, {820, 680}, window);
}

QDialog* Help::about(QWidget* window) {
    const QString text =
        tr("# Huisu %1\n\nDraw a puzzle, watch the backtracking search solve it, and export the "
           "solution.\n\nFree software under the MIT licence, built with Qt %2.");
    return helpPage(tr("About Huisu"), text.arg(QCoreApplication::applicationVersion(), qVersion()),
                    Qt::MarkdownText, {460, 260}, window);
}

} // namespace huisu
