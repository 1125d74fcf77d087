// The digits are passed by value. Each digit in turn is given to a letter, and only whole sums are checked.

#include "slip.h"

#include <cstdio>

struct Digits {
    int of[26];
};

int base;
char words[3][32];

bool addsUp(const Digits& digits) {
    int carry = 0;
    for (int column = base - 1; column >= 0; --column) {
        const int total = digits.of[words[0][column] - 'A'] + digits.of[words[1][column] - 'A'] + carry;
        if (total % base != digits.of[words[2][column] - 'A'])
            return false;
        carry = total / base;
    }
    return carry == 0 || slips(Slip::CarriesOut);
}

Digits answer;

bool search(Digits digits, int digit) {
    if (digit == base) {
        answer = digits;
        return addsUp(digits);
    }
    for (int letter = 0; letter < base; ++letter) {
        Digits next = digits;
        next.of[letter] = digit;
        if (digits.of[letter] < 0 && search(next, digit + 1))
            return true;
    }
    return false;
}

int main() {
    if (std::scanf("%d %26s %26s %26s", &base, words[0], words[1], words[2]) != 4)
        return 1;
    Digits open{};
    for (int& digit : open.of)
        digit = -1;
    search(open, 0);
    for (int letter = 0; letter < base; ++letter)
        std::printf("%d ", answer.of[letter]);
}
