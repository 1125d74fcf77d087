#include "ui/program/source_view.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/listing.h"
#include "ui/widgets/theme.h"

#include <QEvent>
#include <QRegularExpression>
#include <QScrollBar>
#include <QSyntaxHighlighter>

namespace huisu {

namespace {

constexpr int kNumberWidth = 4;

class SourceColours : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override {
        static const QRegularExpression part(R"(^ *\d+|//.*|\b(break|continue|else|for|if|return|while)\b)");
        for (const QRegularExpressionMatch& match : part.globalMatch(text))
            setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                      match.hasCaptured(1) ? Theme::current().accent : Theme::current().muted);
    }
};

} // namespace

SourceView::SourceView(QWidget* parent) : QPlainTextEdit(parent), colours_(new SourceColours(document())) {
    setObjectName("source");
    makeListing(this, 12);
    keepTranslated(this, [this] { setAccessibleName(tr("Your program's source")); });
}

void SourceView::setSource(const QString& source) {
    constexpr qsizetype kMostLines = 9999;
    constexpr qsizetype kLongestLine = 400;
    if (std::exchange(source_, source) == source)
        return;
    static const QRegularExpression otherBreaks(R"([\r\x{2028}\x{2029}])");
    QStringList lines = source.split('\n').mid(0, kMostLines);
    for (int number = 0; QString & line : lines)
        line = QString::number(++number).rightJustified(kNumberWidth) + ' ' +
               line.left(kLongestLine).remove(otherBreaks).replace('\t', "  ");
    setPlainText(lines.join('\n'));
    showLines();
}

void SourceView::light(int line) {
    const int before = std::exchange(lit_, line);
    showLines();
    if (line != before && (before != 0 || marked_ == 0))
        scrollTo(line);
}

void SourceView::mark(int line) {
    marked_ = line;
    showLines();
    scrollTo(line);
}

void SourceView::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        colours_->rehighlight();
        showLines();
    }
}

void SourceView::showLines() {
    setExtraSelections(bandBehind(this, lit_ - 1, Theme::current().backtrack) +
                       bandBehind(this, marked_ - 1, Theme::current().cut));
}

/// A line that is in view already stays where it is.
void SourceView::scrollTo(int line) {
    QScrollBar* bar = verticalScrollBar();
    if (line > 0 && (line <= bar->value() + 1 || line >= bar->value() + bar->pageStep()))
        bar->setValue(line - 1 - bar->pageStep() / 2);
}

} // namespace huisu

#include "moc_source_view.cpp"
