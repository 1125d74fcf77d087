#include "ui/widgets/appearance.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace huisu {

namespace {

QPixmap renderIcon(const QString& name, const QSize& size, const QColor& colour) {
    QSvgRenderer sheet(QString(":/icons/actions.svg"));
    QPixmap pixmap(size);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.scale(size.width() / sheet.viewBoxF().width(), size.height() / sheet.viewBoxF().height());
    sheet.render(&painter, name, sheet.boundsOnElement(name));
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(sheet.viewBoxF(), colour);
    return pixmap;
}

class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, QColor Theme::* colour) : name_(std::move(name)), colour_(colour) {}

    [[nodiscard]] QIconEngine* clone() const override { return new TintedIcon(name_, colour_); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const Theme& theme = Theme::current();
        const QColor usual = state == QIcon::On ? theme.accent : theme.*colour_;
        const QColor colour = mode == QIcon::Disabled ? mixed(theme.line, theme.muted, 0.3) : usual;
        const QString key = name_ + colour.name() + QString::number(size.width());
        QPixmap result;
        if (!QPixmapCache::find(key, &result)) {
            result = renderIcon(name_, size, colour);
            QPixmapCache::insert(key, result);
        }
        return result;
    }

    void paint(QPainter* painter, const QRect& box, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(box, pixmap(box.size() * painter->device()->devicePixelRatio(), mode, state));
    }

private:
    QString name_;
    QColor Theme::* colour_;
};

} // namespace

QIcon iconNamed(const QString& name, QColor Theme::* colour) {
    return QIcon(new TintedIcon(name, colour));
}

} // namespace huisu
