#include "ui/program/findings_view.h"

#include "core/workspace/program_session.h"
#include "ui/widgets/controls.h"

#include <QEvent>

namespace huisu {

namespace {

QString paragraphOf(const QString& text, const QString& link = {}) {
    return "<p style='margin: 0 0 6px 0'>" + text.toHtmlEscaped() + link + "</p>";
}

QString listingOf(const QString& text) {
    constexpr int kMostShown = 4000;
    return "<pre style='white-space: pre-wrap; margin: 0'>" + text.left(kMostShown).toHtmlEscaped() +
           "</pre>";
}

QString verdictOf(const Result<judge::Attempt>& attempt) {
    return "<b>" + paragraphOf((attempt ? noticeOf(attempt->judgement) : noticeOf(attempt.error())).text) +
           "</b>";
}

QString tableOf(const judge::Attempt& attempt) {
    QString headings;
    QString cells;
    for (const auto& [heading, text] : {std::pair(FindingsView::tr("Input"), attempt.test.puzzle->text()),
                                        {FindingsView::tr("Right answer"), attempt.test.answer()},
                                        {FindingsView::tr("Your output"), decodeBytes(attempt.output)}}) {
        headings += "<th align='left'>" + heading.toHtmlEscaped() + "</th>";
        cells += "<td>" + listingOf(text.trimmed()) + "</td>";
    }
    return "<table width='100%' cellspacing='4'><tr>" + headings + "</tr><tr>" + cells + "</tr></table>";
}

} // namespace

FindingsView::FindingsView(QWidget* parent) : QTextBrowser(parent) {
    setObjectName("findings");
    makePanel(this);
    setOpenLinks(false);
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { emit chosen(judge::Remark(remarks_.at(link.path().toInt()))); });
    keepTranslated(this, [this] { setAccessibleName(tr("Findings")); });
}

void FindingsView::showFindings(const ProgramSession& session) {
    const TestRun* testRun = session.shown();
    QString html;
    if (const QString& trouble = session.trouble(); !trouble.isEmpty())
        html += paragraphOf(trouble.section('\n', 0, 0)) + listingOf(trouble.section('\n', 1));
    if (testRun != nullptr && testRun->attempt)
        html += verdictOf(*testRun->attempt);
    if (session.isInspecting())
        html += paragraphOf(tr("Following its search…"));
    remarks_ = session.remarks();
    for (int index = 0; index < std::ssize(remarks_); ++index) {
        const judge::Remark& remark = remarks_[index];
        const QString link = QString(" <a href='%1'>%2</a>")
                                 .arg(index)
                                 .arg(remark.step ? tr("Show the step") : tr("Show the line"));
        html += paragraphOf(remark.text, remark.step || remark.line > 0 ? link : QString());
    }
    if (testRun != nullptr && testRun->hasFailed() && testRun->judged()->hasAnswered())
        html += tableOf(*testRun->judged());
    // Setting the same text again would lose the reader's place.
    if (std::exchange(html_, html) != html)
        setHtml(html);
}

/// Links keep the colour that they had when the text was set.
void FindingsView::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        setHtml(html_);
}

} // namespace huisu

#include "moc_findings_view.cpp"
