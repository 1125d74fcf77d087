#include "ui/export/figure.h"

#include "ui/widgets/drawing.h"

#include <QBuffer>
#include <QFontInfo>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace huisu {

namespace {

/// Qt opens a group at each change of the painter's state, most of which stay empty, and writes the whole
/// state on each. That is most of the file.
QString withoutClutter(QString svg) {
    static const QRegularExpression emptyGroup(R"(<g [^<>]*>\s*</g>\s*)");
    static const QRegularExpression groupFont(R"((<g [^<>]*?)\s*font-family=[^<>]*>)");
    return svg.remove(emptyGroup).replace(groupFont, R"(\1>)").remove(R"( vector-effect="none")");
}

/// Qt names the typeface as the application does, perhaps by an alias, for which a browser takes one with
/// serifs.
QString withRealTypeface(QString svg) {
    const QFont font = pictureFont(1);
    return svg.replace(
        QString(R"(font-family="%1")").arg(font.family()),
        QString(R"(font-family="'%1', sans-serif")").arg(QFontInfo(font).family().toHtmlEscaped()));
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
    return withRealTypeface(withoutClutter(QString::fromUtf8(buffer.data())))
        .replace("<title>-</title>", "<title>" + title.toHtmlEscaped() + "</title>")
        .toUtf8();
}

} // namespace huisu
