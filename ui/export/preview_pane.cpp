#include "ui/export/preview_pane.h"

#include "ui/board/board_view.h"
#include "ui/widgets/drawing.h"

#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace huisu {

PreviewPane::PreviewPane(QWidget* parent) : QFrame(parent), text_(new QPlainTextEdit(this)) {
    setObjectName("exportPreview");
    setAccessibleName(tr("Preview"));
    setMinimumSize(420, 240);
    text_->setObjectName("exportPreviewText");
    text_->setAccessibleName(tr("Preview"));
    text_->setReadOnly(true);
    text_->setTabChangesFocus(true);
    text_->setLineWrapMode(QPlainTextEdit::NoWrap);
    text_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(text_);
    connect(&movie_, &QMovie::frameChanged, this, [this] {
        image_ = movie_.currentImage();
        update();
    });
}

void PreviewPane::showPreview(const Preview& preview) {
    showMessage({});
    if (const auto* text = std::get_if<QString>(&preview)) {
        text_->setPlainText(*text);
        text_->show();
    } else if (const auto* image = std::get_if<QImage>(&preview)) {
        image_ = *image;
    } else {
        movieBytes_.close();
        movieBytes_.setData(std::get<Movie>(preview).bytes);
        movie_.setDevice(&movieBytes_);
        movie_.start();
        movie_.setPaused(BoardView::hasReducedMotion());
    }
}

void PreviewPane::showMessage(const QString& message) {
    movie_.stop();
    text_->hide();
    text_->clear();
    image_ = {};
    message_ = message;
    setAccessibleDescription(message);
    update();
}

void PreviewPane::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    const QRectF area = QRectF(rect()).adjusted(12, 12, -12, -12);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    drawRounded(painter, rect(), 8, mixed(theme.sunken, theme.line, 0.6));
    painter.setPen(theme.text);
    painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap, message_);
    if (image_.isNull())
        return;
    const QRect place = fitInto(image_.size(), area).mapRect(QRectF(image_.rect())).toRect();
    painter.drawImage(place, image_.scaled(place.size() * devicePixelRatio(), Qt::IgnoreAspectRatio,
                                           Qt::SmoothTransformation));
}

void PreviewPane::hideEvent(QHideEvent* event) {
    if (!event->spontaneous())
        movie_.stop();
}

} // namespace huisu

#include "moc_preview_pane.cpp"
