#pragma once

#include <QStringList>

namespace huisu {

// Each takes the arguments after the command's name, and returns the exit status.
int runSolve(const QStringList& words);
int runTechniques(const QStringList& words);

} // namespace huisu
