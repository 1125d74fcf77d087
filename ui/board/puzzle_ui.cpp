#include "ui/board/puzzle_ui.h"

#include <QKeyEvent>

namespace huisu {

bool isCommandKey(const QKeyEvent& event) {
    // Ctrl with Alt is how some keyboards report AltGr, which types.
    const bool byAltGr = event.modifiers().testFlags(Qt::ControlModifier | Qt::AltModifier) &&
                         !event.text().isEmpty() && event.text().front().isPrint();
    return !byAltGr &&
           event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

} // namespace huisu

#include "moc_puzzle_ui.cpp"
