#pragma once

#include "tests/core/contract/subject.h"

#include <set>

namespace huisu::test {

/// Every right contest output, by the naive solver.
std::set<std::string> naiveAnswersOf(const Puzzle& puzzle);

std::vector<Subject> cryptarithmSubjects();

} // namespace huisu::test
