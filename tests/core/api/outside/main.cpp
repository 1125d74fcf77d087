#include <huisu.h>

#include <iostream>

int main() {
    for (const huisu::Answer& answer : huisu::solve("SEND + MORE = MONEY"))
        std::cout << answer.contest;
}
