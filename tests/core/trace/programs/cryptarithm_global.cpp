// A global digit for each letter. Letters are tried in the order in which they appear from the right.

#include "slip.h"

#include <cstdio>
#include <cstdlib>

int base;
char words[3][32];
int digits[26];
bool isUsed[26];

int digitAt(int word, int column) {
    return digits[words[word][column] - 'A'];
}

bool isHopeless() {
    for (int column = 0; column < base && !slips(Slip::NeverPrunes); ++column) {
        if (digitAt(0, column) < 0 || digitAt(1, column) < 0 || digitAt(2, column) < 0)
            continue;
        const int carry = (digitAt(2, column) - digitAt(0, column) - digitAt(1, column) + 2 * base) % base;
        if (carry > (slips(Slip::PrunesWrongly) && column == 0 ? 0 : 1))
            return true;
    }
    return false;
}

bool addsUp() {
    int carry = 0;
    for (int column = base - 1; column >= 0; --column) {
        const int total = digitAt(0, column) + digitAt(1, column) + carry;
        if (total % base != digitAt(2, column))
            return false;
        carry = total / base;
    }
    return carry == 0 || slips(Slip::CarriesOut);
}

void search(int place) {
    if (isHopeless())
        return; // hopeless
    while (place < 3 * base && digitAt(place % 3, base - 1 - place / 3) >= 0)
        ++place;
    if (place == 3 * base) {
        if (!addsUp())
            return;
        for (int letter = 0; letter < base; ++letter)
            std::printf("%d ", digits[slips(Slip::PrintsWrongly) ? base - 1 - letter : letter]);
        std::exit(0);
    }
    const int letter = words[place % 3][base - 1 - place / 3] - 'A';
    for (int digit = base - 1; digit >= 0; --digit) {
        if (isUsed[digit])
            continue;
        isUsed[digits[letter] = digit] = true;
        search(place + 1);
        isUsed[digit] = false;
        digits[letter] = -1;
    }
}

int main() {
    if (std::scanf("%d %26s %26s %26s", &base, words[0], words[1], words[2]) != 4)
        return 1;
    for (int& digit : digits)
        digit = -1;
    search(0);
    std::puts("-1");
}
