#pragma once

/// Huisu's solver as a library. This header is all of its interface, and needs C++17 and nothing of Qt.
/// Within one major version no name here changes its meaning, and no struct its layout.

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace huisu {
inline namespace v1 {

struct SolveOptions {
    /// "mayan", "cryptarithm" or "sudoku". Where it is empty, the kind is detected.
    std::string puzzle;
    /// The puzzle's options as huisu-cli names them, without the dashes: {{"size", "7x9"}, {"fewest", ""}}.
    std::map<std::string, std::string> rules;
    bool count = false;   ///< count the solutions in place of giving one
    double timeLimit = 0; ///< in seconds for each puzzle; 0 is no limit
    int threads = 1;      ///< answers never depend on it
};

struct Answer {
    enum class Status { Solved, Unsolvable, Stopped, Invalid };

    Status status = Status::Invalid;
    std::string contest; ///< as `huisu-cli solve` prints it
    std::string json;    ///< as `huisu-cli solve --format json` prints it
    std::string error;   ///< why it is invalid, after "input:LINE:COLUMN: " where it has a place
    std::uint64_t nodes = 0;
};

/// Solves each puzzle in `text`, which may be in any form and encoding that huisu-cli reads. There is always
/// at least one answer: bad input or options give an invalid one, not an exception. Where memory runs out, an
/// answer is stopped or invalid, and its error says so. Any thread may call it.
[[gnu::visibility("default")]] std::vector<Answer> solve(std::string_view text,
                                                         const SolveOptions& options = {});

/// The library's version, such as "1.0.0".
[[gnu::visibility("default")]] std::string version();

} // namespace v1
} // namespace huisu
