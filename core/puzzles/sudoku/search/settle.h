#pragma once

// Lines up the deductions, which are made for the whole grid at once.
//
// For each triad a sweep finds the digits that it may hold and the digits that it must hold, then strikes
// what one triad must hold from the other triads of its box and of its line. Every technique removes only
// candidates that no completion uses, so any set of them keeps all completions.

#include "core/puzzles/sudoku/search/techniques/hidden_singles.h"
#include "core/puzzles/sudoku/search/techniques/homeless_digit.h"
#include "core/puzzles/sudoku/search/techniques/locked_candidates.h"
#include "core/puzzles/sudoku/search/techniques/naked_singles.h"
#include "core/puzzles/sudoku/search/techniques/strike_small_digits.h"
#include "core/puzzles/sudoku/search/techniques/triad_counts.h"
#include "core/puzzles/sudoku/search/techniques/triad_misfit.h"
#include "core/search/step.h"

namespace huisu::sudoku {

/// What the sweeps of one node have found. Evidence is a vector that is not zero in the boxes where something
/// is so.
class Findings {
public:
    // Evidence that the grid has no completion.
    Lanes dry;            ///< a cell has no candidate, or is the only place of two digits
    Lanes homeless;       ///< a digit fits no cell of a row, a column or a box
    Lanes misfit;         ///< a triad has fewer than three candidates, or must hold more than three digits
    unsigned strikes = 0; ///< of small digits

    /// Counts a use of a deduction in each box that has evidence of one.
    HUISU_INLINE void credit(TechniqueId id, const Lanes& evidence) {
        Lanes& count = credits_[id - kNakedSingles];
        count = count + evidence.isZero() + Lanes::all(1);
    }

    HUISU_INLINE bool hasFault() const { return (dry | homeless | misfit).any(); }

    /// Of several faults at once, the first here is named.
    HUISU_INLINE TechniqueId cutter() const {
        if (homeless.any())
            return kHomelessDigit;
        return misfit.any() ? kTriadMisfit : kByTheRules;
    }

    HUISU_INLINE void addTo(Tally& tally) const {
        for (std::size_t i = 0; i < credits_.size(); ++i)
            tally.uses[kNakedSingles + i] += credits_[i].sum();
        tally.uses[kStrikeSmallDigits] += strikes;
    }

private:
    std::array<Lanes, kTriadCounts - kNakedSingles + 1> credits_;
};

/// One pass over the rows or the columns.
template <Axis axis>
class Sweep {
public:
    HUISU_INLINE Sweep(Candidates& candidates, TechniqueSet techniques, Findings& findings)
        : candidates_(candidates), techniques_(techniques), findings_(findings) {}

    /// Returns whether anything changed.
    HUISU_INLINE bool run() {
        const Triads triads{survey(0), survey(1), survey(2)};
        if (techniques_.has(kHomelessDigit))
            findings_.homeless |= homelessDigits(triads[0].may | triads[1].may | triads[2].may);
        const std::array<Needs, 3> needs{needsOf(triads, 0), needsOf(triads, 1), needsOf(triads, 2)};
        return (narrow(needs, 0) | narrow(needs, 1) | narrow(needs, 2)).any();
    }

private:
    using Triads = std::array<Triad, 3>;

    struct Needs {
        Lanes must;   ///< digits that the triad holds in every completion
        Lanes forced; ///< those of them that have one cell to go to
    };

    static constexpr int slotOf(int triad, int place) {
        return axis == Axis::Rows ? triad * 3 + place : place * 3 + triad;
    }

    HUISU_INLINE Triad survey(int triad) const {
        return Triad::of(candidates_.planes[slotOf(triad, 0)], candidates_.planes[slotOf(triad, 1)],
                         candidates_.planes[slotOf(triad, 2)]);
    }

    HUISU_INLINE Needs needsOf(const Triads& triads, int index) {
        const Triad& triad = triads[index];
        const Lanes restOfLine = triad.may.template neighbours<axis>();
        const Lanes restOfBox = triads[(index + 1) % 3].may | triads[(index + 2) % 3].may;
        const Lanes confined = lockedInto(triad, restOfLine, restOfBox);
        const Lanes contested = triad.may & (restOfLine | restOfBox) & ~triad.filled;

        Needs needs{.must = triad.filled, .forced = {}};
        if (techniques_.has(kLockedCandidates)) {
            needs.must |= confined;
            findings_.credit(kLockedCandidates, confined & contested & triad.twice);
        }
        if (techniques_.has(kTriadMisfit))
            findings_.misfit |= isStarved(triad);
        if (techniques_.has(kTriadCounts)) {
            const Lanes all = heldForWantOfOthers(triad);
            findings_.credit(kTriadCounts, all & contested & ~confined);
            needs.must |= all;
        }
        if (techniques_.has(kHomelessDigit))
            findings_.homeless |= homelessDigits(triad.may | restOfLine);
        if (techniques_.has(kHiddenSingles))
            needs.forced = hiddenSingles(triad, needs.must | confined);
        return needs;
    }

    /// Returns the bits that changed.
    HUISU_INLINE Lanes narrow(const std::array<Needs, 3>& needs, int index) {
        const Needs& own = needs[index];
        Lanes banned =
            needs[(index + 1) % 3].must | needs[(index + 2) % 3].must | own.must.template neighbours<axis>();
        if (techniques_.has(kTriadMisfit))
            findings_.misfit |= isCrowded(own.must);
        if (techniques_.has(kTriadCounts))
            banned |= crowdedOut(own.must);
        return narrowCell(slotOf(index, 0), banned, own.forced) |
               narrowCell(slotOf(index, 1), banned, own.forced) |
               narrowCell(slotOf(index, 2), banned, own.forced);
    }

    HUISU_INLINE Lanes narrowCell(int slot, const Lanes& banned, const Lanes& forced) {
        const Lanes before = candidates_.planes[slot];
        Lanes cell = before & ~banned;
        const Lanes digits = cell & Lanes::all(kAllDigits);
        findings_.dry |= digits.isZero();
        if (techniques_.has(kNakedSingles)) {
            const Lanes filledNow = nakedSingles(cell);
            findings_.credit(kNakedSingles, filledNow);
            cell = cell ^ filledNow;
        }
        const Lanes claim = digits & forced;
        findings_.dry |= contestedClaims(claim);
        findings_.credit(kHiddenSingles, claim & Candidates::blanks(cell));
        cell = filledByClaim(cell, claim);
        candidates_.planes[slot] = cell;
        return cell ^ before;
    }

    Candidates& candidates_;
    TechniqueSet techniques_;
    Findings& findings_;
};

/// Sweeps rows and columns in turn until neither changes anything. Returns false at the first fault.
HUISU_INLINE bool deduce(Candidates& candidates, TechniqueSet techniques, Findings& findings) {
    bool columnsChanged = true;
    for (;;) {
        const bool rowsChanged = Sweep<Axis::Rows>(candidates, techniques, findings).run();
        if (findings.hasFault())
            return false;
        if (!rowsChanged && !columnsChanged)
            return true;
        columnsChanged = Sweep<Axis::Columns>(candidates, techniques, findings).run();
        if (findings.hasFault())
            return false;
        if (!rowsChanged && !columnsChanged)
            return true;
    }
}

enum class Settled : std::uint8_t { Alive, Faulty, Beaten };

constexpr bool needsSweeps(TechniqueSet techniques) {
    return techniques.has(kNakedSingles) || techniques.has(kHiddenSingles) ||
           techniques.has(kLockedCandidates) || techniques.has(kTriadCounts) ||
           techniques.has(kHomelessDigit) || techniques.has(kTriadMisfit);
}

/// All that happens inside a node: deductions and the bound, in turn until neither has more to add.
/// `bound` is set where the bound is among the techniques.
HUISU_INLINE Settled settle(Candidates& candidates, TechniqueSet techniques, int best, int& bound,
                            Findings& findings) {
    for (;;) {
        if (needsSweeps(techniques) && !deduce(candidates, techniques, findings))
            return Settled::Faulty;
        if (!techniques.has(kScoreBound))
            return Settled::Alive;
        const ScoreBound scoreBound(candidates);
        bound = scoreBound.bound();
        const int goal = std::max(best + 1, 0);
        if (bound < goal)
            return Settled::Beaten;
        if (!techniques.has(kStrikeSmallDigits) || !strikeSmallDigits(candidates, scoreBound, goal))
            return Settled::Alive;
        ++findings.strikes;
    }
}

} // namespace huisu::sudoku
