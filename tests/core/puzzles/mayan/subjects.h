#pragma once

#include "tests/core/contract/subject.h"

namespace huisu::test {

std::vector<Subject> mayanSubjects();

} // namespace huisu::test
