// Usage: contestant PUZZLE [FLAW]
// A flaw is a usual mistake by its name, or one of the misbehaviours below.

#include "tests/core/judge/contestant/contestant.h"

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <thread>
#include <vector>

namespace {

[[noreturn]] void flood(std::FILE* stream) {
    const std::string line(4000, '7');
    for (;;)
        std::fputs(line.c_str(), stream);
}

void misbehave(const std::string& flaw, const std::string& stem) {
    if (flaw == "files" || flaw == "flood-file") {
        if (!std::freopen((stem + ".in").c_str(), "r", stdin) ||
            !std::freopen((stem + ".out").c_str(), "w", stdout))
            std::abort();
    }
    if (flaw == "flood" || flaw == "flood-file")
        flood(stdout);
    if (flaw == "flood-errors")
        flood(stderr);
    if (flaw == "hang")
        std::this_thread::sleep_for(std::chrono::minutes(5));
    if (flaw == "crash") {
        std::fputs("index out of range\n", stderr);
        std::abort();
    }
    if (flaw == "silent" || flaw == "exit-status")
        std::_Exit(flaw == "silent" ? 0 : 7);
}

} // namespace

int main(int argc, char** argv) {
    std::vector<std::string> words(argv, argv + argc);
    words.resize(3);
    const std::string& puzzle = words[1];
    const std::string& flaw = words[2];
    misbehave(flaw, puzzle == "cryptarithm" ? "alpha" : puzzle);
    if (puzzle == "mayan")
        solveMayan(flaw);
    else if (puzzle == "cryptarithm")
        solveCryptarithm(flaw);
    else
        solveSudoku(flaw);
}
