#include "core/puzzles/sudoku/examiner/examiner.h"

namespace huisu::sudoku {

namespace {

class Completer {
public:
    Completer(const Grid& givens, const DigitOrder& order, const std::function<bool(const Grid&)>& visit)
        : grid_(givens), order_(order), visit_(visit) {
        for (int cell = 0; cell < kCells; ++cell) {
            if (givens[cell] != 0)
                mark(cell, only(givens[cell]), true);
        }
    }

    bool finishes() {
        goesOnFrom(0);
        return budget_ > 0;
    }

private:
    void mark(int cell, Digits digit, bool used) {
        for (Digits* unit : {&rows_[rowOf(cell)], &columns_[columnOf(cell)], &boxes_[boxOf(cell)]})
            *unit = used ? *unit | digit : *unit & ~digit;
    }

    bool goesOnFrom(int cell) {
        while (cell < kCells && grid_[cell] != 0)
            ++cell;
        if (cell == kCells)
            return visit_(grid_);
        const Digits taken = rows_[rowOf(cell)] | columns_[columnOf(cell)] | boxes_[boxOf(cell)];
        for (const int digit : order_) {
            if ((taken & only(digit)) != 0)
                continue;
            grid_[cell] = digit;
            mark(cell, only(digit), true);
            if (--budget_ == 0 || !goesOnFrom(cell + 1))
                return false;
            mark(cell, only(digit), false);
        }
        grid_[cell] = 0;
        return true;
    }

    Grid grid_;
    const DigitOrder& order_;
    const std::function<bool(const Grid&)>& visit_;
    std::array<Digits, kSide> rows_{};
    std::array<Digits, kSide> columns_{};
    std::array<Digits, kSide> boxes_{};
    int budget_ = 100'000;
};

} // namespace

bool completePlainly(const Grid& givens, const DigitOrder& order,
                     const std::function<bool(const Grid&)>& visit) {
    return Completer(givens, order, visit).finishes();
}

} // namespace huisu::sudoku
