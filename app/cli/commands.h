#pragma once

#include <QStringList>

namespace huisu {

// Each takes the arguments after the command's name, and returns the exit status.
int runSolve(const QStringList& commandLine);
int runTechniques(const QStringList& commandLine);
int runCheck(const QStringList& commandLine);
int runStress(const QStringList& commandLine);
int runTrace(const QStringList& commandLine);
int runTest(const QStringList& commandLine);
int runGenerate(const QStringList& commandLine);

} // namespace huisu
