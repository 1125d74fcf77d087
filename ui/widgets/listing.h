#pragma once

#include <QTextEdit>

class QPlainTextEdit;

// What the views of code share.
namespace huisu {

/// Makes it a panel of lines to read, unwrapped and in a typeface of fixed width.
void makeListing(QPlainTextEdit* view, int pixelSize);

/// A band of colour behind a row, which counts from 0. None where there is no such row.
QList<QTextEdit::ExtraSelection> bandBehind(const QPlainTextEdit* view, int row, const QColor& colour);

} // namespace huisu
