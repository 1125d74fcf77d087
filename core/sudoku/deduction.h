#pragma once

// Deductions, made for the whole grid at once.
//
// They all speak of triads, the three cells that a row or a column shares with a box. For each
// triad a sweep finds the digits that it may hold and the digits that it must hold, then strikes
// what one triad must hold from the other triads of its box and of its line. Every rule removes only
// candidates that no completion uses, so any subset of them keeps all completions.

#include "core/sudoku/candidates.h"
#include "core/sudoku/techniques.h"

namespace huisu::sudoku {

/// The ways in which a grid turns out to have no completion.
enum class Fault : std::uint8_t {
    NoPlaceInBox,  ///< a digit fits no cell of a box
    NoPlaceInLine, ///< a digit fits no cell of a row or column
    StarvedTriad,  ///< a triad has fewer than three digits to choose from
    CrowdedTriad,  ///< a triad must hold more than three digits
    ContestedCell, ///< two digits have the same cell as their only place
    DryCell,       ///< a cell has no candidate
};

/// The technique that looks for a fault. Of several at once, the first in the list is named.
constexpr TechniqueId techniqueOf(Fault fault) {
    if (fault >= Fault::ContestedCell)
        return kByTheRules;
    return fault >= Fault::StarvedTriad ? kTriadMisfit : kHomelessDigit;
}

/// One pass over the rows or the columns.
///
/// `Witness::see(fault, axis, slot, evidence)` is told of every test; the test has failed in the
/// boxes where the evidence is not zero. A fault of a triad or a line names its first slot.
/// `Witness::credit(technique, evidence)` is told in the same way where a technique got something done.
template <Axis axis, typename Witness>
class Sweep {
public:
    [[gnu::always_inline]] Sweep(Candidates& candidates, TechniqueSet rules, Witness& witness)
        : candidates_(candidates), rules_(rules), witness_(witness) {}

    /// Returns whether anything changed.
    [[gnu::always_inline]] bool run() {
        const Triads triads{survey(0), survey(1), survey(2)};
        if (rules_.has(kHomelessDigit)) {
            const Lanes inBox = triads[0].may | triads[1].may | triads[2].may;
            witness_.see(Fault::NoPlaceInBox, axis, 0, inBox ^ Lanes::all(kAllDigits));
        }
        const std::array<Needs, 3> needs{needsOf(triads, 0), needsOf(triads, 1), needsOf(triads, 2)};
        return (narrow(needs, 0) | narrow(needs, 1) | narrow(needs, 2)).any();
    }

private:
    struct Triad {
        Lanes may;    ///< candidates of any of its cells
        Lanes twice;  ///< candidates of two or more of its cells
        Lanes filled; ///< digits of its filled cells
    };
    using Triads = std::array<Triad, 3>;

    struct Needs {
        Lanes must;   ///< digits that the triad holds in every completion
        Lanes forced; ///< those of them that have one cell to go to
    };

    static constexpr int slotOf(int triad, int place) {
        return axis == Axis::Rows ? triad * 3 + place : place * 3 + triad;
    }

    [[gnu::always_inline]] Triad survey(int triad) const {
        const Lanes& a = candidates_.planes[slotOf(triad, 0)];
        const Lanes& b = candidates_.planes[slotOf(triad, 1)];
        const Lanes& c = candidates_.planes[slotOf(triad, 2)];
        return {.may = (a | b | c) & Lanes::all(kAllDigits),
                .twice = (a & b) | ((a | b) & c),
                .filled = (a & ~Candidates::blanks(a)) | (b & ~Candidates::blanks(b)) |
                          (c & ~Candidates::blanks(c))};
    }

    [[gnu::always_inline]] Needs needsOf(const Triads& triads, int index) {
        const Triad& triad = triads[index];
        const Lanes restOfLine = triad.may.template neighbours<axis>();
        const Lanes restOfBox = triads[(index + 1) % 3].may | triads[(index + 2) % 3].may;
        // A line and a box each hold every digit, so one that has no other place must be here.
        const Lanes confined = triad.may & ~(restOfLine & restOfBox);
        const Lanes contested = triad.may & (restOfLine | restOfBox) & ~triad.filled;

        Needs needs{.must = triad.filled, .forced = {}};
        if (rules_.has(kLockedCandidates)) {
            needs.must |= confined;
            witness_.credit(kLockedCandidates, confined & contested & triad.twice);
        }
        // Three cells hold three different digits: given just three, they hold them all.
        const Lanes beyondTwo = triad.may.withoutLowestBit().withoutLowestBit();
        if (rules_.has(kTriadMisfit))
            witness_.see(Fault::StarvedTriad, axis, slotOf(index, 0), beyondTwo.isZero());
        if (rules_.has(kTriadCounts)) {
            const Lanes all = triad.may & beyondTwo.withoutLowestBit().isZero();
            witness_.credit(kTriadCounts, all & contested & ~confined);
            needs.must |= all;
        }
        if (rules_.has(kHomelessDigit))
            witness_.see(Fault::NoPlaceInLine, axis, slotOf(index, 0),
                         Lanes::all(kAllDigits) & ~(triad.may | restOfLine));
        if (rules_.has(kHiddenSingles))
            needs.forced = (needs.must | confined) & ~triad.twice;
        return needs;
    }

    /// Returns the bits that changed.
    [[gnu::always_inline]] Lanes narrow(const std::array<Needs, 3>& needs, int index) {
        const Needs& own = needs[index];
        Lanes banned =
            needs[(index + 1) % 3].must | needs[(index + 2) % 3].must | own.must.template neighbours<axis>();
        // Three digits fill a triad, and leave no room for a fourth.
        const Lanes beyondTwo = own.must.withoutLowestBit().withoutLowestBit();
        if (rules_.has(kTriadMisfit))
            witness_.see(Fault::CrowdedTriad, axis, slotOf(index, 0), beyondTwo.withoutLowestBit());
        if (rules_.has(kTriadCounts))
            banned |= Lanes::all(kAllDigits) & ~(own.must | beyondTwo.isZero());
        return narrowCell(slotOf(index, 0), banned, own.forced) |
               narrowCell(slotOf(index, 1), banned, own.forced) |
               narrowCell(slotOf(index, 2), banned, own.forced);
    }

    [[gnu::always_inline]] Lanes narrowCell(int slot, const Lanes& banned, const Lanes& forced) {
        const Lanes before = candidates_.planes[slot];
        Lanes cell = before & ~banned;
        const Lanes digits = cell & Lanes::all(kAllDigits);
        witness_.see(Fault::DryCell, axis, slot, digits.isZero());
        if (rules_.has(kNakedSingles)) {
            const Lanes filledNow = (cell ^ digits) & digits.withoutLowestBit().isZero();
            witness_.credit(kNakedSingles, filledNow);
            cell = cell ^ filledNow;
        }
        const Lanes claim = digits & forced;
        witness_.see(Fault::ContestedCell, axis, slot, claim & ~claim.withoutLowestBit().isZero());
        witness_.credit(kHiddenSingles, claim & Candidates::blanks(cell));
        cell = claim | (cell & claim.isZero());
        candidates_.planes[slot] = cell;
        return cell ^ before;
    }

    Candidates& candidates_;
    TechniqueSet rules_;
    Witness& witness_;
};

/// Sweeps rows and columns in turn until neither changes anything, or `Witness::endSweep` reports
/// a fault. Returns whether the grid survived.
template <typename Witness>
[[gnu::always_inline]] inline bool deduce(Candidates& candidates, TechniqueSet rules, Witness& witness) {
    bool columnsChanged = true;
    for (;;) {
        const bool rowsChanged = Sweep<Axis::Rows, Witness>(candidates, rules, witness).run();
        if (!witness.endSweep(candidates))
            return false;
        if (!rowsChanged && !columnsChanged)
            return true;
        columnsChanged = Sweep<Axis::Columns, Witness>(candidates, rules, witness).run();
        if (!witness.endSweep(candidates))
            return false;
        if (!rowsChanged && !columnsChanged)
            return true;
    }
}

} // namespace huisu::sudoku
