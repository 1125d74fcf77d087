#pragma once

#include <functional>

class QWidget;

namespace huisu {

/// Calls `setTexts` now, and again whenever the language changes while the widget lives.
void keepTranslated(QWidget* widget, std::function<void()> setTexts);

} // namespace huisu
