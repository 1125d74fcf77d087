#pragma once

// What differs in compiling a user's program.

#include <QStringList>

namespace huisu {

QString executableName(const QString& stem);

/// Where compilers are installed without being on the PATH, the better ones first. They are sought once.
QStringList toolFolders();

/// For the compiler, so that a program runs anywhere and its stack may grow so large.
QStringList linkOptions(qint64 stackBytes);

/// A name for an existing file or folder that a compiler can open.
QString pathForTools(const QString& path);

} // namespace huisu
