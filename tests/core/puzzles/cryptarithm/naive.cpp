#include "tests/core/puzzles/cryptarithm/naive.h"

#include <algorithm>
#include <map>
#include <optional>
#include <sstream>
#include <vector>

namespace huisu::test {

namespace {

constexpr std::string_view kNumerals = "0123456789abcdefghijklmnopqrstuvwxyz";

using Value = std::optional<long long>;

std::string numeralOf(long long value, int base) {
    return (value < base ? "" : numeralOf(value / base, base)) + kNumerals[value % base];
}

/// Evaluates filled-in equations, in which nothing is left where a rule is broken.
struct Evaluation {
    std::string_view text;
    int base = 10;
    bool leadingZeros = false;

    bool takes(std::string_view sign) {
        const bool isNext = text.starts_with(sign);
        text.remove_prefix(isNext ? sign.size() : 0);
        return isNext;
    }

    Value factor() {
        if (takes("(")) {
            const Value inside = sum();
            takes(")");
            return inside;
        }
        const std::string word(text.substr(0, text.find_first_of(" )")));
        takes(word);
        return !leadingZeros && word.size() > 1 && word[0] == '0' ? Value() : std::stoll(word, nullptr, base);
    }

    Value product() {
        Value value = factor();
        for (bool divides = false; (divides = takes(" / ")) || takes(" * ");) {
            const Value next = factor();
            if (!value || !next || (divides && (*next == 0 || *value % *next != 0)))
                value.reset();
            else
                value = divides ? *value / *next : *value * *next;
        }
        return value;
    }

    Value sum() {
        Value value = product();
        for (bool adds = false; (adds = takes(" + ")) || takes(" - ");) {
            const Value next = product();
            value = value && next ? Value(adds ? *value + *next : *value - *next) : Value();
        }
        return value;
    }

    bool holds() {
        const Value left = sum();
        takes(" = ");
        return left && left == sum() && (!takes(" && ") || holds());
    }
};

/// Does every long multiplication or division of a size, and lays it over the puzzle.
struct LongTrial {
    /// A word of the text, and the column in which it ends.
    using Written = std::pair<std::string, std::size_t>;
    /// A number, and how far to the left of the last word it ends.
    using Number = std::pair<long long, int>;

    int base = 10;
    bool leadingZeros = false;
    std::vector<Written> words;
    std::set<std::string> answers;

    [[nodiscard]] long long power(std::size_t exponent) const {
        return exponent == 0 ? 1 : base * power(exponent - 1);
    }

    /// The numbers as they fill the words, or none where they do not fit. A shift of -1 is not compared.
    [[nodiscard]] std::vector<std::string> laidOver(const std::vector<Number>& numbers) const {
        std::vector<std::string> filled;
        std::map<char, char> digitOf;
        std::map<char, char> letterOf;
        for (std::size_t index = 0; index < words.size() && numbers.size() == words.size(); ++index) {
            const auto& [word, end] = words[index];
            const auto [value, shift] = numbers[index];
            std::string numeral = numeralOf(value, base);
            numeral.insert(0, leadingZeros && numeral.size() < word.size() ? word.size() - numeral.size() : 0,
                           '0');
            const auto fits = [&](char symbol, char digit) {
                if (symbol < 'A')
                    return symbol == '?' || symbol == digit;
                return digitOf.try_emplace(symbol, digit).first->second == digit &&
                       letterOf.try_emplace(digit, symbol).first->second == symbol;
            };
            if ((shift >= 0 && end + shift != words.back().second) ||
                !std::ranges::equal(word, numeral, fits))
                return {};
            filled.push_back(numeral);
        }
        return filled;
    }

    void multiply(long long first, long long second) {
        std::vector<Number> numbers{{first, 0}, {second, 0}};
        for (int column = 0; power(column) <= second; ++column) {
            if (const long long digit = second / power(column) % base; digit != 0)
                numbers.emplace_back(first * digit, column);
        }
        numbers.emplace_back(first * second, 0);
        if (const auto filled = laidOver(numbers); !filled.empty())
            answers.insert(filled[0] + " * " + filled[1] + " = " + filled.back() + '\n');
    }

    void divide(long long dividend, long long divisor) {
        std::vector<Number> numbers{{dividend / divisor, 0}, {divisor, -1}, {dividend, 0}};
        long long rest = 0;
        for (auto column = static_cast<int>(words[2].first.size()) - 1; column >= 0; --column) {
            rest = rest * base + dividend / power(column) % base;
            if (rest >= divisor && numbers.size() > 3)
                numbers.emplace_back(rest, column);
            if (rest >= divisor)
                numbers.emplace_back(rest - rest % divisor, column);
            rest %= divisor;
        }
        numbers.emplace_back(rest, 0);
        if (const auto filled = laidOver(numbers); !filled.empty())
            answers.insert(filled[2] + " / " + filled[1] + " = " + filled[0] +
                           (rest == 0 ? "" : " r " + filled.back()) + '\n');
    }

    void run(const std::string& text) {
        std::istringstream input(text);
        for (std::string line; std::getline(input, line);) {
            constexpr std::string_view kMarks = " -*)";
            for (std::size_t start = line.find_first_not_of(kMarks); start != std::string::npos;) {
                const std::size_t end = std::min(line.find_first_of(kMarks, start), line.size());
                words.emplace_back(line.substr(start, end - start), end);
                start = line.find_first_not_of(kMarks, end);
            }
        }
        const bool divides = text.find(')') != std::string::npos;
        for (long long first = 0; first < power(words[divides ? 2 : 0].first.size()); ++first) {
            for (long long second = 1; second < power(words[1].first.size()); ++second)
                divides ? divide(first, second) : multiply(first, second);
        }
    }
};

struct Trial {
    int base = 10;
    bool leadingZeros = false;
    bool isContest = false;
    std::string letters;
    std::set<std::string> answers;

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
            if (Evaluation{sum, base, leadingZeros}.holds())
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
    if (text.find("--") != std::string::npos) {
        LongTrial trial{base, leadingZeros};
        trial.run(text);
        return trial.answers;
    }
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
