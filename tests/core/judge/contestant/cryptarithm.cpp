#include "tests/core/judge/contestant/contestant.h"

#include <algorithm>
#include <array>
#include <iostream>
#include <vector>

namespace {

struct CryptarithmSolver {
    std::string flaw;
    int base = 0;
    std::array<std::string, 3> words;
    std::string order;
    std::vector<int> digits;

    [[nodiscard]] bool topFits(int a, int b, int c, int carry) const {
        if (flaw == "leading-zeros" && a * b * c == 0)
            return false;
        const int unknownCarry = flaw == "top-column-cut" ? 1 : 0;
        return flaw == "top-carry" || a + b + (carry < 0 ? unknownCarry : carry) < base;
    }

    [[nodiscard]] bool plausible() const {
        int carry = 0;
        for (int i = base - 1; i >= 0; --i) {
            const int a = digits[words[0][i] - 'A'];
            const int b = digits[words[1][i] - 'A'];
            const int c = digits[words[2][i] - 'A'];
            if (a < 0 || b < 0 || c < 0) {
                carry = -1;
                continue;
            }
            const int needed = (c - a - b + 2 * base) % base;
            if ((carry < 0 ? needed > 1 : needed != carry) || (i == 0 && !topFits(a, b, c, carry)))
                return false;
            carry = carry < 0 ? -1 : (a + b + carry) / base;
        }
        return true;
    }

    bool search(int depth) {
        if (depth == base)
            return true;
        int& digit = digits[order.at(depth) - 'A'];
        for (digit = base - 1; digit >= 0; --digit) {
            const bool allowed = std::ranges::count(digits, digit) == 1 || flaw == "shared-digits";
            if (allowed && plausible() && search(depth + 1))
                return true;
        }
        return false;
    }
};

} // namespace

void solveCryptarithm(const std::string& flaw) {
    CryptarithmSolver solver{flaw};
    std::cin >> solver.base >> solver.words[0] >> solver.words[1] >> solver.words[2];
    solver.digits.assign(solver.base, -1);
    for (int i = solver.base - 1; i >= 0; --i) {
        for (const std::string& word : solver.words) {
            if (solver.order.find(word[i]) == std::string::npos)
                solver.order += word[i];
        }
    }
    if (!solver.search(0))
        solver.digits = {-1};
    for (const int digit : solver.digits)
        std::cout << digit << ' ';
}
