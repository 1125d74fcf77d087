#pragma once

#include "core/puzzles/sudoku/search/candidates.h"
#include "core/search/step.h"

namespace huisu::sudoku {

/// One branch of the search. A corner block is named by its corner cell.
struct Move {
    enum class Kind : std::uint8_t { Place, Exclude, BlockHolds, BlockLacks };

    Kind kind = Kind::Place;
    std::uint8_t cell = 0;
    std::uint8_t digit = 0;

    /// Documents store this code: the kind, the cell and the digit, a byte each.
    Choice encode() const { return Choice{static_cast<unsigned>(kind) << 16U | cell << 8U | digit}; }
    static Move decode(Choice choice) {
        const auto code = static_cast<std::uint32_t>(choice);
        return {static_cast<Kind>(code >> 16), static_cast<std::uint8_t>(code >> 8),
                static_cast<std::uint8_t>(code)};
    }

    bool concernsBlock() const { return kind == Kind::BlockHolds || kind == Kind::BlockLacks; }

    HUISU_INLINE void applyTo(Candidates& candidates) const {
        const Address address = Address::of(cell);
        if (kind == Kind::Place) {
            candidates.place(address, digit);
            return;
        }
        const Lanes struck = Lanes::select(1U << address.lane) & Lanes::all(only(digit));
        if (kind == Kind::Exclude)
            candidates.strike(std::array{address.slot}, struck);
        else if (kind == Kind::BlockHolds)
            candidates.strike(Candidates::kOutsideSlots, struck);
        else
            candidates.strike(Candidates::kBlockSlots, struck);
    }
};

/// What a node decides, as a cursor over its branches. Every completion lies in exactly one branch.
class Question {
public:
    /// Has no branches.
    Question() = default;

    /// Which of these digits does the cell take? Tries the smallest first.
    static Question whichDigit(int cell, Digits digits) { return {Form::WhichDigit, cell, digits}; }
    /// Does the cell take this digit? Tries yes, then no.
    static Question cellTakes(int cell, int digit) { return {Form::CellTakes, cell, only(digit)}; }
    /// Does the block at this corner hold this digit? Tries yes, then no.
    static Question blockHolds(int corner, int digit) { return {Form::BlockHolds, corner, only(digit)}; }

    int cell() const { return cell_; }
    bool isSpent() const { return digits_ == 0; }
    int branchesLeft() const {
        return form_ == Form::CellTakes || form_ == Form::BlockHolds ? 2 : std::popcount(digits_);
    }

    /// The question must not be spent.
    Move next() {
        const auto digit = static_cast<std::uint8_t>(smallest(digits_));
        switch (form_) {
        case Form::WhichDigit: digits_ &= static_cast<std::uint16_t>(digits_ - 1); break;
        case Form::CellTakes: form_ = Form::CellLacks; break;
        case Form::CellLacks: digits_ = 0; return {Move::Kind::Exclude, cell_, digit};
        case Form::BlockHolds: form_ = Form::BlockLacks; return {Move::Kind::BlockHolds, cell_, digit};
        case Form::BlockLacks: digits_ = 0; return {Move::Kind::BlockLacks, cell_, digit};
        }
        return {Move::Kind::Place, cell_, digit};
    }

private:
    /// A question of yes or no takes its second form once the yes has been tried.
    enum class Form : std::uint8_t { WhichDigit, CellTakes, CellLacks, BlockHolds, BlockLacks };

    Question(Form form, int cell, Digits digits)
        : digits_(static_cast<std::uint16_t>(digits)), form_(form), cell_(static_cast<std::uint8_t>(cell)) {}

    std::uint16_t digits_ = 0;
    Form form_ = Form::WhichDigit;
    std::uint8_t cell_ = 0;
};

} // namespace huisu::sudoku
