#include "core/platform/toolchain.h"

#include <QDir>
#include <qt_windows.h>

#include <array>

namespace huisu {

namespace {

QStringList placesOfPrograms() {
    QStringList places{qEnvironmentVariable("LOCALAPPDATA") + "/Programs/"};
    for (const QFileInfo& drive : QDir::drives()) {
        // A drive on the network can take seconds to answer.
        if (const QString root = drive.filePath(); GetDriveTypeW(qUtf16Printable(root)) == DRIVE_FIXED)
            places << root << root + "Program Files/" << root + "Program Files (x86)/";
    }
    return places;
}

QStringList foldersWithCompilers() {
    const QStringList places = placesOfPrograms();
    QStringList folders;
    for (const char* compiler : {"RedPanda-Cpp/MinGW64", "msys64/ucrt64", "msys64/mingw64", "mingw64",
                                 "Embarcadero/Dev-Cpp/TDM-GCC-64", "Dev-Cpp/TDM-GCC-64", "Dev-Cpp/MinGW64"}) {
        for (const QString& place : places) {
            if (const QDir folder(place + compiler + "/bin"); folder.exists("g++.exe"))
                folders << folder.path();
        }
    }
    return folders;
}

} // namespace

QString executableName(const QString& stem) {
    return stem + ".exe";
}

QStringList toolFolders() {
    static const QStringList folders = foldersWithCompilers();
    return folders;
}

QStringList linkOptions(qint64 stackBytes) {
    return {"-static", "-Wl,--stack," + QString::number(stackBytes)};
}

/// Most compilers take their arguments in the system's code page. A short name has nothing outside it.
QString pathForTools(const QString& path) {
    std::array<wchar_t, MAX_PATH> shortPath{};
    if (QString::fromLocal8Bit(path.toLocal8Bit()) == path ||
        GetShortPathNameW(qUtf16Printable(QDir::toNativeSeparators(path)), shortPath.data(), MAX_PATH) == 0 ||
        shortPath.front() == 0)
        return path;
    return QDir::fromNativeSeparators(QString::fromWCharArray(shortPath.data()));
}

} // namespace huisu
