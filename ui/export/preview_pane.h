#pragma once

#include "ui/export/formats.h"

#include <QBuffer>
#include <QFrame>
#include <QMovie>

class QPlainTextEdit;

namespace huisu {

/// Shows a preview of any sort, or a message in its place.
class PreviewPane : public QFrame {
    Q_OBJECT

public:
    explicit PreviewPane(QWidget* parent);

    void showPreview(const Preview& preview);
    void showMessage(const QString& message);

protected:
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QPlainTextEdit* text_;
    QString message_;
    QImage image_;
    QBuffer movieBytes_;
    QMovie movie_;
};

} // namespace huisu
