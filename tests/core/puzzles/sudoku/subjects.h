#pragma once

#include "tests/core/contract/subject.h"

namespace huisu::test {

std::vector<Subject> sudokuSubjects();

} // namespace huisu::test
