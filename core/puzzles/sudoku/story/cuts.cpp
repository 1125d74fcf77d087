#include "core/puzzles/sudoku/story/story.h"

#include "core/language/tr.h"
#include "core/puzzles/sudoku/story/phrases.h"

namespace huisu::sudoku {

namespace {

struct Finding {
    Fault fault;
    Axis axis;
    int cell;
    Digits digits;
};

/// Remembers the first fault in the order of Fault, and the grid before the sweep that met it.
struct Recorder {
    Candidates lastSound;
    std::optional<Finding> finding;
    bool struck = false;

    void see(Fault fault, Axis axis, int slot, const Lanes& evidence) {
        for (int box = 0; box < kSide; ++box) {
            const Address address{slot, Lanes::ofBox(box)};
            if (evidence[address.lane] != 0 && (!finding || fault < finding->fault))
                finding = {fault, axis, address.cell(), evidence[address.lane] & kAllDigits};
        }
    }
    static void credit(TechniqueId /*id*/, const Lanes& /*evidence*/) {}
    bool endSweep(const Candidates& candidates) {
        if (!finding)
            lastSound = candidates;
        return !finding;
    }
    void struckSmallDigits(const Candidates& candidates) {
        lastSound = candidates;
        struck = true;
    }
};

int lineOf(Axis axis, int cell) {
    return axis == Axis::Rows ? rowOf(cell) : columnOf(cell);
}

void blameDryCell(Diagnosis& diagnosis, int cell) {
    const Address address = Address::of(cell);
    diagnosis.candidates.planes[address.slot].set(address.lane, Candidates::kBlank);
    const Grid grid = diagnosis.candidates.grid();
    Digits shown = 0;
    diagnosis.suspects = cellsWhere([&](int peer) {
        const bool isNew = grid[peer] != 0 && arePeers(cell, peer) && (shown & only(grid[peer])) == 0;
        shown |= isNew ? only(grid[peer]) : 0;
        return isNew;
    });
    diagnosis.culprits.set(cell);
    diagnosis.cause = Tr::tr("Cut: no digit is left for %1.").arg(cellName(cell));
}

void blameFinding(Diagnosis& diagnosis, const Finding& finding) {
    const int line = lineOf(finding.axis, finding.cell);
    const QString lineName =
        (finding.axis == Axis::Rows ? Tr::tr("row %1") : Tr::tr("column %1")).arg(line + 1);
    const QString box = boxName(boxOf(finding.cell));
    const CellSet inLine = cellsWhere([&](int cell) { return lineOf(finding.axis, cell) == line; });
    const CellSet inBox = cellsWhere([&](int cell) { return boxOf(cell) == boxOf(finding.cell); });
    const int digit = largest(finding.digits);
    switch (finding.fault) {
    case Fault::NoPlaceInBox:
    case Fault::NoPlaceInLine: {
        const bool ofBox = finding.fault == Fault::NoPlaceInBox;
        diagnosis.suspects = ofBox ? inBox : inLine;
        diagnosis.cause =
            Tr::tr("Cut: the digit %1 has no place left in %2.").arg(digit).arg(ofBox ? box : lineName);
        break;
    }
    case Fault::ContestedCell:
        diagnosis.culprits.set(finding.cell);
        diagnosis.cause = Tr::tr("Cut: %1 and %2 both have no other place than %3.")
                              .arg(smallest(finding.digits))
                              .arg(digit)
                              .arg(cellName(finding.cell));
        break;
    case Fault::StarvedTriad:
        diagnosis.culprits = inLine & inBox;
        diagnosis.cause = Tr::tr("Cut: the three cells of %1 in %2 have fewer than three digits to share.")
                              .arg(lineName, box);
        break;
    case Fault::CrowdedTriad:
        diagnosis.culprits = inLine & inBox;
        diagnosis.cause = Tr::tr("Cut: more than three digits must go into the three cells of %1 in %2.")
                              .arg(lineName, box);
        break;
    case Fault::DryCell: blameDryCell(diagnosis, finding.cell); break;
    }
}

} // namespace

Diagnosis diagnose(const Candidates& entered, const Model::State& ended, TechniqueSet techniques, int best) {
    Recorder recorder{.lastSound = entered};
    Candidates candidates = entered;
    int bound = 0;
    const Settled settled = settle(candidates, techniques, best, bound, recorder);

    Diagnosis diagnosis{.candidates = recorder.lastSound};
    if (settled == Settled::Beaten) {
        diagnosis.suspects = cellsWhere([](int cell) { return stake(cell) > 0; });
        diagnosis.cause =
            bound == ScoreBound::kHopeless
                ? Tr::tr("Cut: a corner block cannot get four different digits.")
                : Tr::tr("Cut: even the largest digits left score at most %1, which does not beat %2.")
                      .arg(bound)
                      .arg(best);
        return diagnosis;
    }
    if (recorder.finding)
        blameFinding(diagnosis, *recorder.finding);
    else
        blameDryCell(diagnosis, ended.question.cell());
    // A sweep fills many cells at once, so in a grid with no completion two of them may clash.
    const Grid grid = diagnosis.candidates.grid();
    if (const std::vector<Clash> found = clashes(grid); !found.empty()) {
        diagnosis.culprits |= clashingCells(grid);
        diagnosis.cause = joined(diagnosis.cause, describeClash(grid, found.front()));
    }
    if (recorder.struck)
        diagnosis.cause =
            joined(diagnosis.cause, Tr::tr("Digits too small to beat %1 are already struck.").arg(best));
    return diagnosis;
}

} // namespace huisu::sudoku
