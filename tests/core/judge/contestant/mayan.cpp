#include "tests/core/judge/contestant/contestant.h"

#include <algorithm>
#include <array>
#include <iostream>
#include <vector>

namespace {

using Field = std::array<std::array<int, 7>, 5>;

struct MayanSolver {
    std::string flaw;
    int moves = 0;
    std::vector<std::array<int, 3>> line;

    static void drop(Field& field) {
        for (auto& column : field)
            std::fill(std::remove(column.begin(), column.end(), 0), column.end(), 0);
    }

    void mark(const Field& field, Field& marks, int dx, int dy) const {
        const int lastX = 4 - 2 * dx - (dx == 1 && flaw == "right-edge" ? 1 : 0);
        const int lastY = 6 - 2 * dy - (dy == 1 && flaw == "top-row" ? 1 : 0);
        const int bit = 1 + dy;
        for (int x = 0; x <= lastX; ++x) {
            for (int y = 0; y <= lastY; ++y) {
                const int colour = field[x][y];
                const bool run =
                    colour != 0 && colour == field[x + dx][y + dy] && colour == field[x + 2 * dx][y + 2 * dy];
                if (!run || ((marks[x][y] & bit) != 0 && flaw == "long-runs"))
                    continue;
                for (int i = 0; i < 3; ++i)
                    marks[x + i * dx][y + i * dy] |= bit;
            }
        }
    }

    static void erase(Field& field, const Field& marks) {
        for (int cell = 0; cell < 35; ++cell) {
            if (marks[cell / 7][cell % 7] != 0)
                field[cell / 7][cell % 7] = 0;
        }
    }

    bool eliminate(Field& field) const {
        Field marks{};
        mark(field, marks, 1, 0);
        if (flaw == "crossing-runs")
            erase(field, marks);
        mark(field, marks, 0, 1);
        erase(field, marks);
        return marks != Field{};
    }

    [[nodiscard]] Field moved(Field field, int x, int y, int g) const {
        std::swap(field[x][y], field[x + g][y]);
        if (flaw == "mid-air")
            eliminate(field);
        drop(field);
        while (eliminate(field)) {
            drop(field);
            if (flaw == "no-cascade")
                break;
        }
        return field;
    }

    static bool hopeless(const Field& field) {
        std::array<int, 11> counts{};
        for (int cell = 0; cell < 35; ++cell)
            ++counts[field[cell / 7][cell % 7]];
        return std::any_of(counts.begin() + 1, counts.end(),
                           [](int count) { return count == 1 || count == 2; });
    }

    [[nodiscard]] bool worthTrying(const Field& field, int x, int y, int g) const {
        if (field[x][y] == 0 || x + g < 0 || x + g > 4 || (g == -1 && field[x - 1][y] != 0))
            return false;
        return field[x][y] != field[x + g][y] || flaw != "equal-swaps";
    }

    bool search(const Field& field) {
        if (std::ssize(line) == moves || (field == Field{} && flaw == "early-clear"))
            return field == Field{};
        if (hopeless(field))
            return false;
        for (int move = 0; move < 70; ++move) {
            const auto [x, y, g] =
                std::array{move / 14, move / 2 % 7, (flaw == "left-first" ? -1 : 1) * (1 - move % 2 * 2)};
            if (!worthTrying(field, x, y, g))
                continue;
            line.push_back({x, y, g});
            if (search(moved(field, x, y, g)))
                return true;
            line.pop_back();
        }
        return false;
    }
};

} // namespace

void solveMayan(const std::string& flaw) {
    MayanSolver solver{flaw};
    std::cin >> solver.moves;
    Field field{};
    for (auto& column : field) {
        int colour = 0;
        for (int y = 0; (y < 7 || flaw != "full-column") && std::cin >> colour && colour != 0; ++y)
            column.at(y) = colour;
    }
    const int origin = flaw == "one-based" ? 1 : 0;
    if (!solver.search(field))
        std::cout << "-1\n";
    for (const auto [x, y, g] : solver.line)
        std::cout << x + origin << ' ' << y + origin << ' ' << g << '\n';
}
