#pragma once

#include <cstdint>
#include <string>
#include <vector>

// Tries every line of moves on plain lists of colours. It shares no code with the product.
namespace huisu::test::naive_mayan {

struct Rules {
    int width = 5;
    bool vertical = false;
    bool fewest = false;
};

struct Answer {
    std::uint64_t solutions = 0;
    std::string first; ///< in contest form; empty if there is none
};

/// `puzzle` is in contest form.
Answer solve(const std::string& puzzle, const Rules& rules);

} // namespace huisu::test::naive_mayan
