#include "core/platform/terminal.h"

#include <qt_windows.h>

#include <array>
#include <fcntl.h>
#include <io.h>
#include <span>

// The C library's own parser of the command line, which MinGW's headers leave out.
extern "C" int __wgetmainargs(int* count, wchar_t*** words, wchar_t*** environment, int expandsWildcards,
                              int* newMode);

namespace huisu {

namespace {

Stop interrupted;

HANDLE handleOf(std::FILE* stream) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

bool isOpen(std::FILE* stream) {
    return _fileno(stream) >= 0 && GetFileType(handleOf(stream)) != FILE_TYPE_UNKNOWN;
}

bool isConsole(std::FILE* stream) {
    DWORD mode = 0;
    return isOpen(stream) && GetConsoleMode(handleOf(stream), &mode);
}

} // namespace

/// The words that main() gets have lost whatever the system's code page lacks.
QStringList argumentsOf(int count, char** /*words*/) {
    wchar_t** words = nullptr;
    wchar_t** environment = nullptr;
    int newMode = 0;
    __wgetmainargs(&count, &words, &environment, 1, &newMode);
    QStringList arguments;
    for (const wchar_t* word : std::span(words, count))
        arguments << QString::fromWCharArray(word);
    return arguments.mid(1);
}

void prepareStandardStreams() {
    for (std::FILE* stream : {stdout, stderr}) {
        if (!isOpen(stream) && (AttachConsole(ATTACH_PARENT_PROCESS) || GetConsoleCP() != 0))
            std::freopen("CONOUT$", "w+", stream);
    }
    // Text mode would end a file of UTF-16 at the first byte that looks like Ctrl-Z.
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        if (isOpen(stream) && !isConsole(stream))
            _setmode(_fileno(stream), _O_BINARY);
    }
}

/// A console reads bytes in its own code page.
bool printOnWideConsole(std::FILE* stream, const QString& text) {
    if (!isConsole(stream))
        return false;
    DWORD written = 0;
    WriteConsoleW(handleOf(stream), text.utf16(), static_cast<DWORD>(text.size()), &written, nullptr);
    return true;
}

bool standardErrorIsTerminal() {
    DWORD mode = 0;
    return isOpen(stderr) && GetConsoleMode(handleOf(stderr), &mode) &&
           SetConsoleMode(handleOf(stderr), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

QString standardInputPath() {
    if (!isOpen(stdin) || GetFileType(handleOf(stdin)) != FILE_TYPE_DISK)
        return {};
    std::array<wchar_t, 32'768> path{};
    GetFinalPathNameByHandleW(handleOf(stdin), path.data(), path.size(), FILE_NAME_NORMALIZED);
    return QString::fromWCharArray(path.data()).replace(R"(\\?\UNC\)", R"(\\)").remove(R"(\\?\)");
}

const Stop& stopOnInterrupt() {
    SetConsoleCtrlHandler(
        [](DWORD event) -> BOOL {
            if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
                return FALSE;
            interrupted.request();
            return TRUE;
        },
        TRUE);
    return interrupted;
}

} // namespace huisu
