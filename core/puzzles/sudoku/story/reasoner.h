#pragma once

#include "core/puzzles/sudoku/search/candidates.h"
#include "core/search/technique.h"

#include <optional>
#include <vector>

namespace huisu::sudoku {

// The search deduces for the whole grid at once, which nobody could follow. This makes the same deductions
// one at a time, the plainest first, and knows what each rests on.

/// The digits of the filled cells, and the candidates of the others.
struct Pencilling {
    Grid grid{};
    std::array<std::uint16_t, kCells> candidates{}; ///< of a filled cell, its digit

    static Pencilling of(const Candidates& packed);
    [[nodiscard]] Candidates packed() const;
    void place(int cell, int digit);
};

/// A deduction, or the fault that ends them.
struct Insight {
    enum class Kind {
        NakedSingle,  ///< the cell has one candidate
        HiddenSingle, ///< the digit has one place in the unit
        Locked,       ///< within the unit, the digit fits only these cells
        FullTriad,    ///< these three cells hold just these three digits
        TooSmall,     ///< these candidates cannot beat the best score
        DryCell,      ///< the cell has no candidate
        Contested,    ///< both digits have no other place than the cell
        Homeless,     ///< the digit has no place in the unit
        Starved,      ///< the three cells have only these digits
        Crowded,      ///< the three cells must hold all these digits
        Beaten,       ///< the bound does not beat the best score
    };

    Kind kind = Kind::NakedSingle;
    CellSet cells;
    Digits digits = 0;
    Unit unit = kNoUnit;
    std::array<std::uint16_t, kCells> struck{}; ///< by a deduction that fills no cell
    Pencilling before;

    [[nodiscard]] bool isFault() const { return kind >= Kind::DryCell; }
    [[nodiscard]] bool fills() const { return kind <= Kind::HiddenSingle; }
    [[nodiscard]] int cell() const { return firstCellOf(cells); }
    [[nodiscard]] TechniqueId technique() const;
    [[nodiscard]] Pencilling after() const;
};

/// All that follows from a grid that the search kept.
std::vector<Insight> deductionsFrom(const Pencilling& start, TechniqueSet techniques, int best);
/// Of a grid that the search cut: only the deductions that the fault rests on, and last the fault. That is
/// one which `cutter` looks for, wherever the deductions come to one.
std::vector<Insight> refutationOf(const Pencilling& start, TechniqueSet techniques, int best,
                                  TechniqueId cutter);
/// The first blank that no digit fits.
std::optional<Insight> dryCellIn(const Pencilling& grid);
/// The first naked or hidden single.
std::optional<Insight> plainestSingleIn(const Pencilling& grid);

} // namespace huisu::sudoku
