#pragma once

#include <QStringList>

namespace huisu {

bool hasDisplay();

/// The sans-serif typeface for Chinese, where the system would choose one with serifs. Otherwise none.
QStringList chineseTypefaces();

/// Lets Qt paint pictures with no display. It is called before the application is made.
void doWithoutDisplay();

} // namespace huisu
