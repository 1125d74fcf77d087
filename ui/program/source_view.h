#pragma once

#include <QPlainTextEdit>

class QSyntaxHighlighter;

namespace huisu {

/// A program's source with its line numbers. Lines count from 1, and 0 is none.
class SourceView : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit SourceView(QWidget* parent);

    void setSource(const QString& source);
    /// The line that the watched step has come to.
    void light(int line);
    /// A line with a fault. It stays in view until the search moves on.
    void mark(int line);

protected:
    void changeEvent(QEvent* event) override;

private:
    void showLines();
    void scrollTo(int line);

    QSyntaxHighlighter* colours_;
    QString source_;
    int lit_ = 0;
    int marked_ = 0;
};

} // namespace huisu
