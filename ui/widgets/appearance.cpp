#include "ui/widgets/appearance.h"

#include <QApplication>
#include <QFile>
#include <QPointer>
#include <QStyle>
#include <QWidget>
#include <vector>

namespace huisu {

namespace {

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.surface, theme.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.faint());
    }
    palette.setColor(QPalette::Base, theme.surface);
    palette.setColor(QPalette::AlternateBase, theme.sunken);
    palette.setColor(QPalette::ToolTipBase, theme.surface);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.surface);
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

QString styleSheetOf(const Theme& theme) {
    QFile file(":/style.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::pair<const char*, QColor> colours[] = {{"{window}", theme.window},
                                                      {"{surface}", theme.surface},
                                                      {"{sunken}", theme.sunken},
                                                      {"{line}", theme.line},
                                                      {"{text}", theme.text},
                                                      {"{muted}", theme.muted},
                                                      {"{accent}", theme.accent},
                                                      {"{solved}", theme.solved},
                                                      {"{cut}", theme.cut},
                                                      {"{faint}", theme.faint()},
                                                      {"{tint}", mixed(theme.surface, theme.accent, 0.16)}};
    for (const auto& [name, colour] : colours)
        sheet.replace(QLatin1String(name), colour.name());
    return sheet;
}

} // namespace

void applyTheme(const Theme& theme) {
    // A new style sheet gives each widget back the font that it had when it was first shown.
    std::vector<std::pair<QPointer<QWidget>, QFont>> ownFonts;
    for (QWidget* widget : QApplication::allWidgets()) {
        if (widget->testAttribute(Qt::WA_SetFont))
            ownFonts.emplace_back(widget, widget->font());
    }
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle("Fusion");
    QApplication::setPalette(paletteOf(theme));
    qApp->setStyleSheet(styleSheetOf(theme));
    for (const auto& [widget, font] : ownFonts) {
        if (widget)
            widget->setFont(font);
    }
}

} // namespace huisu
