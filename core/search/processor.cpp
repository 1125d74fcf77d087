#include "core/search/processor.h"

namespace huisu {

#if defined(__x86_64__)

bool hasFastBmi2() {
    // AMD processors before Zen 3 (family 19h) take hundreds of cycles over pext and pdep.
    return hasAvx2() && !__builtin_cpu_is("amdfam15h") && !__builtin_cpu_is("amdfam17h");
}

bool hasAvx2() {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
}

#else

bool hasFastBmi2() {
    return false;
}

bool hasAvx2() {
    return false;
}

#endif

} // namespace huisu
