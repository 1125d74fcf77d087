#include "ui/export/html.h"

#include "core/io/files.h"
#include "core/language/tr.h"
#include "ui/export/palette.h"

namespace huisu {

namespace {

/// In one pass, so that signs in the user's text are never taken for a blank.
QString filledIn(const QString& form, const QHash<QString, QString>& blanks) {
    QString page;
    bool isBlank = false;
    for (const QString& piece : form.split("@@"))
        page += std::exchange(isBlank, !isBlank) ? blanks[piece] : piece;
    return page;
}

} // namespace

QString svgAddress(const Figure& picture) {
    return "data:image/svg+xml;base64," + toSvg(picture, {}).toBase64();
}

QString pngAddress(const Figure& picture, double pixels) {
    const QImage image = picture.shrunkToPixels(pixels).toImage();
    return "data:image/png;base64," + toPng(Palette({image}, 64).reduced(image)).toBase64();
}

Result<QByteArray> filledPage(const QString& form, const ExportRequest& request,
                              QHash<QString, QString> texts, const QString& slides) {
    const Theme& theme = request.theme;
    texts["language"] = Tr::tr("en", "the tag of this language in HTML");
    texts["title"] = request.heading();
    texts["colours"] =
        QString("--window: %1; --surface: %2; --line: %3; --text: %4; --muted: %5; --accent: %6; --solved: "
                "%7; --cut: %8")
            .arg(theme.window.name(), theme.surface.name(), theme.line.name(), theme.text.name(),
                 theme.muted.name(), theme.accent.name(), theme.solved.name(), theme.cut.name());
    for (QString& text : texts)
        text = text.toHtmlEscaped();
    texts["slides"] = slides;
    texts["navigation"] = QString::fromUtf8(readFile(":/export/navigation.js").value());
    return readFile(form).map(
        [&](const QByteArray& bytes) { return filledIn(QString::fromUtf8(bytes), texts).toUtf8(); });
}

} // namespace huisu
