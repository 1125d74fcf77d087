#pragma once

#include "slip.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

inline int boxOf(int cell) {
    return cell / 27 * 3 + cell % 9 / 3;
}

inline int weightOf(int cell) {
    return 10 - std::max(std::abs(cell / 9 - 4), std::abs(cell % 9 - 4));
}

inline int readDigit() {
    int digit = 0;
    return std::scanf("%d", &digit) == 1 ? digit : 0;
}
