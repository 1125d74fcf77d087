#pragma once

#include <cxxabi.h>

extern "C" void* __dso_handle; // NOLINT(bugprone-reserved-identifier, readability-identifier-naming)

namespace huisu {

/// This thread's one object of the type, which lasts as long as the thread.
/// It is on the heap, because MinGW frees the memory of a `thread_local` before it runs the destructor.
template <class Object>
Object& perThread() {
    thread_local Object* own = nullptr;
    if (own == nullptr) [[unlikely]] {
        own = new Object();
        abi::__cxa_thread_atexit([](void* object) { delete static_cast<Object*>(object); }, own,
                                 static_cast<void*>(&__dso_handle));
    }
    return *own;
}

} // namespace huisu
