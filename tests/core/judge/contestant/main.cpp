// Usage: contestant PUZZLE [FLAW [WORD...]]
// A flaw is a usual mistake by its name, or one of the misbehaviours below.

#include "tests/core/judge/contestant/contestant.h"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <span>
#include <thread>
#include <vector>

namespace {

[[noreturn]] void flood(std::FILE* stream) {
    const std::string line(4000, '7');
    for (;;)
        std::fputs(line.c_str(), stream);
}

void misbehave(const std::string& flaw, const std::string& stem) {
    if (flaw == "files-once") {
        if (std::ifstream("seen"))
            std::_Exit(0);
        std::ofstream("seen").flush();
    }
    if (flaw == "files" || flaw == "files-once" || flaw == "flood-file") {
        if (!std::freopen((stem + ".in").c_str(), "r", stdin) ||
            !std::freopen((stem + ".out").c_str(), "w", stdout))
            std::abort();
    }
    if (flaw == "flood" || flaw == "flood-file")
        flood(stdout);
    if (flaw == "flood-errors")
        flood(stderr);
    if (flaw == "hang" || flaw == "fork-and-hang")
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
    words.resize(std::max(argc, 3));
    const std::string& puzzle = words[1];
    const std::string& flaw = words[2];
    if (flaw == "echo") {
        for (const std::string& word : std::span(words).subspan(3))
            std::printf("%s ", word.c_str());
        return 0;
    }
    if (flaw == "fork" || flaw == "fork-and-hang")
        startChildren(words.at(3));
    misbehave(flaw, puzzle == "cryptarithm" ? "alpha" : puzzle);
    if (puzzle == "mayan")
        solveMayan(flaw);
    else if (puzzle == "cryptarithm")
        solveCryptarithm(flaw);
    else
        solveSudoku(flaw);
}
