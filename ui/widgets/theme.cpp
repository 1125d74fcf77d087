#include "ui/widgets/theme.h"

#include <QGuiApplication>
#include <QPalette>

#include <algorithm>
#include <cmath>

namespace huisu {

QColor Theme::faint() const {
    return mixed(line, muted, 0.45);
}

const Theme& Theme::light() {
    static const Theme theme{.isDark = false,
                             .window = QColor(0xeef0f4),
                             .surface = QColor(0xffffff),
                             .sunken = QColor(0xf0f2f6),
                             .line = QColor(0xd5d9e2),
                             .text = QColor(0x1c2230),
                             .muted = QColor(0x646d80),
                             .accent = QColor(0x2563eb),
                             .solved = QColor(0x0b8068),
                             .cut = QColor(0xc62f3b),
                             .backtrack = QColor(0xc27803)};
    return theme;
}

const Theme& Theme::dark() {
    static const Theme theme{.isDark = true,
                             .window = QColor(0x14171e),
                             .surface = QColor(0x1e222c),
                             .sunken = QColor(0x282d39),
                             .line = QColor(0x3a4151),
                             .text = QColor(0xe8ebf2),
                             .muted = QColor(0x9aa3b6),
                             .accent = QColor(0x6b9dff),
                             .solved = QColor(0x3fd0ad),
                             .cut = QColor(0xff6f78),
                             .backtrack = QColor(0xf5bc4b)};
    return theme;
}

const Theme& Theme::current() {
    return QGuiApplication::palette().color(QPalette::Window).lightnessF() < 0.5F ? dark() : light();
}

QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto t = static_cast<float>(std::clamp(share, 0.0, 1.0));
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), t), std::lerp(from.greenF(), to.greenF(), t),
                            std::lerp(from.blueF(), to.blueF(), t), std::lerp(from.alphaF(), to.alphaF(), t));
}

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(colour.alphaF() * static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    return colour;
}

} // namespace huisu
