#pragma once

#include <set>
#include <string>

namespace huisu::test {

/// Every right contest output for a small cryptarithm in ASCII, found by trying all digits on whole numbers.
/// It shares no code with the product.
std::set<std::string> naiveAnswers(const std::string& text, int base, bool leadingZeros);

} // namespace huisu::test
