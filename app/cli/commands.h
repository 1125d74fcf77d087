#pragma once

#include <QStringList>

namespace huisu {

// Each takes the arguments after the command's name, and returns the exit status.
int runSolve(const QStringList& words);
int runTechniques(const QStringList& words);
int runCheck(const QStringList& words);
int runStress(const QStringList& words);
int runTest(const QStringList& words);
int runGenerate(const QStringList& words);

} // namespace huisu
