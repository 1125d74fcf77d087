#pragma once

#include <QStringList>

namespace huisu {

bool hasDisplay();

/// Sans-serif typefaces to try in turn, for Latin and for Chinese. None where the system's own choice is
/// such.
QStringList sansSerifTypefaces();

/// Lets Qt paint pictures with no display. It is called before the application is made.
void doWithoutDisplay();

} // namespace huisu
