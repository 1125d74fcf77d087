#include <qt_windows.h>

#include <cstdio>
#include <process.h>

/// The linker puts this in the place of exit(). It does the program's own cleaning up, and leaves out that of
/// the DLLs: Debian's libstdc++ destroys Qt's animation timers after Qt itself, and the process then hangs.
extern "C" [[noreturn]] void __wrap_exit(int status) {
    _cexit();
    std::fflush(nullptr);
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(status));
    __builtin_unreachable();
}
