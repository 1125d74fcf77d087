#pragma once

#include "core/judge/program.h"

namespace huisu::judge {

/// A usual mistake that a program's outputs point to.
struct Suspicion {
    QString name;
    QString symptom;
    int agreements = 0; ///< the trials on which the program did as this mistake would have it
    int attempts = 0;

    [[nodiscard]] QString sentence() const;
};

/// The mistakes that best explain the `failure`, and most of the other trials too. Usually one or none.
std::vector<Suspicion> diagnose(const Attempt& failure, const std::vector<Attempt>& others, const Stop& stop);

} // namespace huisu::judge
