#pragma once

namespace huisu {

/// The compiler's name for what hasAvx2() promises. A macro, since an attribute takes only a literal.
#define HUISU_AVX2_TARGET "avx2,bmi,bmi2,popcnt"

/// Whether this processor has pext and pdep, and runs them in hardware. False on anything but x86-64.
bool hasFastBmi2();
/// Whether it has AVX2, together with BMI1, BMI2 and popcnt.
bool hasAvx2();

int coreCount();

} // namespace huisu
