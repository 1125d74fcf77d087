#pragma once

namespace huisu {

// The searches owe much of their speed to forced inlining, which also carries one body into a copy for AVX2.
// Under the sanitizers that takes minutes to compile. So the builds that assert their invariants leave
// inlining to the compiler, and with it AVX2, whose functions pass vectors in another way than the rest.
#ifdef NDEBUG
#define HUISU_INLINE [[gnu::always_inline]] inline
#define HUISU_FLATTEN [[gnu::flatten]]
#define HUISU_AVX2 [[gnu::target("avx2,bmi,bmi2,popcnt")]]
#else
#define HUISU_INLINE inline
#define HUISU_FLATTEN
#define HUISU_AVX2
#endif

/// Whether this processor has pext and pdep, and runs them in hardware. False on anything but x86-64.
bool hasFastBmi2();

/// Whether it can run a function that is marked HUISU_AVX2.
bool hasAvx2();

} // namespace huisu
