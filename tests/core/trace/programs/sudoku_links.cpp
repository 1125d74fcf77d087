// Dancing links, in an array of structures.

#include "sudoku.h"

constexpr int kConstraints = 324;

struct Link {
    int left, right, up, down, head, points, size;
} links[kConstraints + 1 + 4 * 729];
int linkCount = kConstraints + 1;
int best = -1;

void addOption(int cell, int digit) {
    const int heads[] = {cell % 9 * 9 + digit, 81 + boxOf(cell) * 9 + digit, 163 + cell,
                         243 + cell / 9 * 9 + digit};
    const int first = linkCount;
    for (int place = 0; place < 4; ++place) {
        const int head = heads[place];
        links[linkCount] = {first + (place + 3) % 4,
                            first + (place + 1) % 4,
                            links[head].up,
                            head,
                            head,
                            digit * weightOf(cell),
                            0};
        links[head].up = links[links[head].up].down = linkCount++;
        ++links[head].size;
    }
}

void cover(int head) {
    links[links[head].left].right = links[head].right;
    links[links[head].right].left = links[head].left;
    for (int option = links[head].down; option != head; option = links[option].down) {
        for (int link = links[option].right; link != option; link = links[link].right) {
            links[links[link].up].down = links[link].down;
            links[links[link].down].up = links[link].up;
            --links[links[link].head].size;
        }
    }
}

void uncover(int head) {
    for (int option = links[head].up; option != head; option = links[option].up) {
        for (int link = links[option].left; link != option; link = links[link].left) {
            links[links[link].up].down = links[links[link].down].up = link;
            ++links[links[link].head].size;
        }
    }
    links[links[head].left].right = links[links[head].right].left = head;
}

void search(int score) {
    int head = links[0].right;
    if (head == 0) {
        best = std::max(best, score);
        return;
    }
    for (int other = head; other != 0; other = links[other].right)
        head = links[other].size < links[head].size ? other : head;
    cover(head);
    for (int option = links[head].down; option != head && (best < 0 || !slips(Slip::StopsAtFirst));
         option = links[option].down) {
        for (int link = links[option].right; link != option; link = links[link].right)
            cover(links[link].head);
        search(score + links[option].points);
        for (int link = links[option].left; link != option; link = links[link].left)
            uncover(links[link].head);
    }
    uncover(head);
}

int main() {
    for (int head = 0; head <= kConstraints; ++head)
        links[head] = {(head + kConstraints) % (kConstraints + 1),
                       (head + 1) % (kConstraints + 1),
                       head,
                       head,
                       head,
                       0,
                       0};
    for (int cell = 0; cell < 81; ++cell) {
        const int given = readDigit();
        for (int digit = 1; digit <= 9; ++digit) {
            if (given == 0 || given == digit)
                addOption(cell, digit);
        }
    }
    search(0);
    std::printf("%d\n", best);
}
