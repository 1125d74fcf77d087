#include "ui/widgets/listing.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QTextBlock>

namespace huisu {

void makeListing(QPlainTextEdit* view, int pixelSize) {
    makePanel(view);
    view->setReadOnly(true);
    view->setLineWrapMode(QPlainTextEdit::NoWrap);
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPixelSize(pixelSize);
    view->setFont(fixed);
}

QList<QTextEdit::ExtraSelection> bandBehind(const QPlainTextEdit* view, int row, const QColor& colour) {
    const QTextBlock block = view->document()->findBlockByNumber(row);
    if (!block.isValid())
        return {};
    QTextEdit::ExtraSelection band{QTextCursor(block), {}};
    band.format.setBackground(faded(colour, 0.3));
    band.format.setProperty(QTextFormat::FullWidthSelection, true);
    return {band};
}

} // namespace huisu
