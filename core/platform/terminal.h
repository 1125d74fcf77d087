#pragma once

#include "core/search/limits.h"

#include <QStringList>

#include <cstdio>

namespace huisu {

/// What follows the program's name, with wildcards expanded where no shell does that.
QStringList argumentsOf(int count, char** words);

/// Makes the standard streams carry bytes as they are. A window's program joins the terminal that started it.
void prepareStandardStreams();

/// Prints where the stream is a console that would misread UTF-8, and says whether it is.
bool printOnWideConsole(std::FILE* stream, const QString& text);

/// Whether it is a terminal that heeds ANSI escapes.
bool standardErrorIsTerminal();

/// A path to whatever standard input reads.
QString standardInputPath();

/// From this call on, Ctrl-C raises the returned flag in place of ending the program.
const Stop& stopOnInterrupt();

} // namespace huisu
