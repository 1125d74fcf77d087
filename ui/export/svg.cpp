#include "ui/export/svg.h"

#include <QBuffer>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace huisu {

namespace {

/// Qt opens a group at each change of the painter's state, and most stay empty. It also names only this
/// machine's typeface, for which a browser that lacks it would take one with serifs.
QString tidied(QString svg) {
    static const QRegularExpression emptyGroup(R"(<g [^<>]*>\s*</g>\s*)");
    static const QRegularExpression typeface(R"re((<text [^<>]*font-family=")([^"]*)")re");
    return svg.remove(emptyGroup).replace(typeface, R"(\1'\2', sans-serif")");
}

} // namespace

QByteArray toSvg(const Figure& figure, const QString& title) {
    constexpr int kCssPixelsPerInch = 96;
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(kCssPixelsPerInch);
    generator.setSize(figure.size.toSize());
    generator.setViewBox(QRectF({}, figure.size));
    // Versions of Qt differ in whether they escape a title, so it is put in afterwards.
    generator.setTitle("-");
    generator.setDescription("Huisu");
    QPainter painter(&generator);
    figure.paintAt(painter, {});
    painter.end();
    return tidied(QString::fromUtf8(buffer.data()))
        .replace("<title>-</title>", "<title>" + title.toHtmlEscaped() + "</title>")
        .toUtf8();
}

} // namespace huisu
