#include "core/language/tr.h"
#include "core/puzzles/sudoku/examiner/examiner.h"
#include "core/puzzles/sudoku/sudoku.h"

namespace huisu::sudoku {

namespace {

constexpr int kContestGivens = 24;
constexpr int kFewestForOneCompletion = 17;
constexpr int kFewestForDeadEnd = 5;

class GridDraft {
public:
    GridDraft(const judge::Sketch& sketch, Random& random)
        : sketch_(sketch), random_(random), cells_(random.permutation(kCells)) {}

    PuzzlePtr draw(std::optional<int> wished, const judge::Deadline& deadline) {
        const int givens = wished.value_or(usualGivens());
        if (!fill())
            return nullptr;
        const bool wantsClash = sketch_.aim == "givens-unchecked" || (sketch_.probing && random_.percent(40));
        if (!sketch_.solvable && wantsClash)
            plantClash();
        else if (!sketch_.solvable)
            plantDeadEnd(givens);

        for (int left = kCells; left > givens && !cells_.empty(); cells_.pop_back()) {
            const auto digit = std::exchange(grid_[cells_.back()], 0);
            if (sketch_.unique && !judge::Case{.puzzle = makePuzzle(grid_)}.hasOneSolution(deadline.limits()))
                grid_[cells_.back()] = digit;
            else
                --left;
        }
        return !wished || filledCount(grid_) == givens ? makePuzzle(grid_) : nullptr;
    }

private:
    int usualGivens() {
        if (sketch_.aim == "first-completion")
            return random_.between(31, 38);
        return sketch_.scale(kCells - 2, kContestGivens) + (sketch_.probing ? random_.below(3) : 0);
    }

    /// The three boxes of the diagonal share no line, so any digits there leave a completion.
    bool fill() {
        DigitOrder digits = kRisingDigits;
        for (int corner = 0; corner < kSide; corner += 3) {
            random_.shuffle(digits);
            for (int place = 0; place < kSide; ++place)
                grid_[cellAt(corner + place / 3, corner + place % 3)] = digits[place];
        }
        random_.shuffle(digits);
        return completePlainly(grid_, digits, [&](const Grid& full) {
            grid_ = full;
            return false;
        });
    }

    /// The cells are blanked from the back of the list.
    template <class Test>
    void keepLongest(Test test) {
        const auto all = cells_;
        std::ranges::remove_copy_if(all, std::ranges::copy_if(all, cells_.begin(), test).out, test);
    }

    /// Changes one digit, and blanks the cells that it would clash with first.
    void plantDeadEnd(int givens) {
        const int target = cells_.front();
        const int old = grid_[target];
        grid_[target] = (old + random_.below(kSide - 1)) % kSide + 1;
        keepLongest([&](int cell) { return !arePeers(cell, target) || grid_[cell] != grid_[target]; });
        // Few givens leave a way out, unless four of them keep the old digit from the rest of its box.
        if (givens < kContestGivens) {
            keepLongest([&](int cell) {
                return cell == target || (grid_[cell] == old && (rowOf(cell) / 3 == rowOf(target) / 3 ||
                                                                 columnOf(cell) / 3 == columnOf(target) / 3));
            });
        }
    }

    /// The blanks can still be filled, so only a check of the givens sees the fault. It is in the rows alone,
    /// the columns alone, the boxes alone, or all three.
    void plantClash() {
        const Grid sound = grid_;
        const int row = rowOf(cells_.front());
        const int column = columnOf(cells_.front());
        const auto beside = [](int line) { return line / 3 * 3 + (line + 1) % 3; };
        switch (random_.below(4)) {
        case 0: std::swap(grid_[cellAt(row, column)], grid_[cellAt(beside(row), column)]); break;
        case 1: std::swap(grid_[cellAt(row, column)], grid_[cellAt(row, beside(column))]); break;
        case 2:
            std::swap_ranges(&grid_[cellAt(row, 0)], &grid_[cellAt(row, 0)] + kSide,
                             &grid_[cellAt((row + 3) % kSide, 0)]);
            break;
        default: grid_[cellAt(row, column)] = sound[cellAt(row, column)] % kSide + 1;
        }
        const CellSet clashing = clashingCells(grid_);
        keepLongest([&](int cell) { return clashing[cell]; });
    }

    const judge::Sketch& sketch_;
    Random& random_;
    Grid grid_{};
    std::vector<int> cells_;
};

} // namespace

std::vector<judge::Wish> gridWishes() {
    return {{{"givens", "N", Tr::tr("sudoku: the number of givens")}, Tr::tr("Givens:"), 0, kCells}};
}

Result<judge::Drafter> gridDrafter(const Options& wishes) {
    const auto givens = numberOption(wishes, "givens", 0, kCells);
    if (!givens)
        return failure(givens.error());
    if (wishes.contains("unique") && givens->value_or(kCells) < kFewestForOneCompletion)
        return failure(Tr::tr("no sudoku with fewer than %1 givens has exactly one completion")
                           .arg(kFewestForOneCompletion));
    if (wishes.contains("unsolvable") && givens->value_or(kCells) < kFewestForDeadEnd)
        return failure(Tr::tr("an unsolvable sudoku is made with at least %1 givens").arg(kFewestForDeadEnd));
    return [wished = *givens](const judge::Sketch& sketch, Random& random, const judge::Deadline& deadline) {
        return GridDraft(sketch, random).draw(wished, deadline);
    };
}

} // namespace huisu::sudoku
