#include "tests/core/puzzles/cryptarithm/naive.h"

#include <algorithm>
#include <sstream>

namespace huisu::test {

namespace {

constexpr std::string_view kNumerals = "0123456789abcdefghijklmnopqrstuvwxyz";

struct Trial {
    int base = 10;
    bool leadingZeros = false;
    bool isContest = false;
    std::string letters;
    std::set<std::string> answers;

    [[nodiscard]] bool holds(const std::string& filled) const {
        std::istringstream input(filled);
        long long balance = 0;
        int sign = 1;
        for (std::string word; input >> word;) {
            if (word == "=")
                sign = -1;
            if (word == "=" || word == "+")
                continue;
            if (!leadingZeros && word.size() > 1 && word[0] == '0')
                return false;
            long long value = 0;
            for (const char numeral : word)
                value = value * base + static_cast<long long>(kNumerals.find(numeral));
            balance += sign * value;
        }
        return balance == 0;
    }

    void record(const std::string& filled, const std::string& taken) {
        std::string digits;
        for (const char numeral : taken)
            digits += (digits.empty() ? "" : " ") + std::to_string(kNumerals.find(numeral));
        answers.insert((isContest ? digits : filled) + '\n');
    }

    void fill(const std::string& sum, const std::string& taken) {
        const bool hasLetter = taken.size() < letters.size();
        const std::size_t worm = sum.find('?');
        if (!hasLetter && worm == std::string::npos) {
            if (holds(sum))
                record(sum, taken);
            return;
        }
        for (const char numeral : kNumerals.substr(0, base)) {
            std::string next = sum;
            if (!hasLetter) {
                next[worm] = numeral;
                fill(next, taken);
            } else if (taken.find(numeral) == std::string::npos) {
                std::ranges::replace(next, letters[taken.size()], numeral);
                fill(next, taken + numeral);
            }
        }
    }
};

} // namespace

std::set<std::string> naiveAnswers(const std::string& text, int base, bool leadingZeros) {
    Trial trial{base, leadingZeros, text.find('=') == std::string::npos};
    std::string sum = text.substr(0, text.find_last_not_of('\n') + 1);
    if (trial.isContest) {
        std::string first;
        std::string second;
        std::string total;
        std::istringstream(text) >> trial.base >> first >> second >> total;
        sum = first + " + " + second + " = " + total;
        trial.leadingZeros = true;
    }
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        if (trial.isContest ? letter - 'A' < trial.base : sum.find(letter) != std::string::npos)
            trial.letters += letter;
    }
    trial.fill(sum, "");
    return trial.answers;
}

} // namespace huisu::test
