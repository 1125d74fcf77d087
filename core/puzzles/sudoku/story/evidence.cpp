#include "core/puzzles/sudoku/story/story.h"

#include "core/language/tr.h"
#include "core/puzzles/sudoku/story/phrases.h"

namespace huisu::sudoku {

namespace {

/// A filled peer that holds the digit, one that is already marked if possible; -1 where there is none.
int blockerOf(const Grid& grid, int cell, int digit, const CellSet& marked) {
    int found = -1;
    for (int peer = 0; peer < kCells; ++peer) {
        if (grid[peer] == digit && arePeers(cell, peer) && (found < 0 || marked[peer]))
            found = peer;
    }
    return found;
}

/// Marks why a digit fits no blank of a unit, apart from the insight's own cells.
QStringList showPlaces(const Insight& insight, GridPicture& picture) {
    const int digit = smallest(insight.digits);
    picture.region = cellsOf(insight.unit);
    bool byDeduction = false;
    for (int cell = 0; cell < kCells; ++cell) {
        if (!picture.region[cell] || insight.cells[cell] || insight.before.grid[cell] != 0)
            continue;
        picture.struck[cell] |= insight.digits;
        const int blocker = blockerOf(insight.before.grid, cell, digit, picture.witnesses);
        byDeduction = byDeduction || blocker < 0;
        if (blocker >= 0)
            picture.witnesses.set(blocker);
    }
    picture.lit = picture.region | picture.witnesses;
    QStringList lines;
    if (picture.witnesses.any())
        lines << (insight.cells.none()
                      ? Tr::tr("Each empty cell there already has a %1 (circled) in its row, column or box.")
                      : Tr::tr("Each other empty cell there already has a %1 (circled) in its row, column or "
                               "box."))
                     .arg(digit);
    if (byDeduction)
        lines << Tr::tr("In some of them, an earlier deduction or choice ruled it out.");
    return lines;
}

/// For each digit that claims the cell, a unit in which it has no other place.
QStringList showClaims(const Insight& insight, GridPicture& picture) {
    const int cell = insight.cell();
    QStringList lines;
    CellSet lit;
    for (Digits digits = insight.digits; digits != 0; digits &= digits - 1) {
        Insight claim{
            Insight::Kind::HiddenSingle, insight.cells, only(smallest(digits)), kNoUnit, {}, insight.before};
        const CellSet places =
            cellsWhere([&](int other) { return (insight.before.candidates[other] & claim.digits) != 0; });
        for (const Unit unit : unitsOf(cell))
            claim.unit = (places & cellsOf(unit)).count() == 1 ? unit : claim.unit;
        lines << Tr::tr("Look for a place for %1 in %2.").arg(smallest(digits)).arg(unitName(claim.unit));
        lines.back() = joined(lines.back(), showPlaces(claim, picture).value(0));
        lit |= picture.lit;
    }
    picture.lit = lit;
    picture.region.reset();
    picture.before.marks[cell] = picture.after.marks[cell] = insight.digits;
    return lines;
}

void showCandidates(const Pencilling& grid, const CellSet& cells, GridPicture& picture) {
    for (int cell = 0; cell < kCells; ++cell) {
        if (cells[cell] && grid.grid[cell] == 0)
            picture.before.marks[cell] = picture.after.marks[cell] = grid.candidates[cell];
    }
}

QString sentenceOf(const Insight& insight, int best) {
    using enum Insight::Kind;
    const QString digits = allOf(digitNames(insight.digits));
    switch (insight.kind) {
    case NakedSingle: return Tr::tr("Only %1 fits %2.").arg(digits, cellName(insight.cell()));
    case HiddenSingle:
        return Tr::tr("In %1, the only place for %2 is %3.")
            .arg(unitName(insight.unit), digits, cellName(insight.cell()));
    case Locked:
        return Tr::tr("In %1, the %2 must be in one of the three framed cells. So the other cells of their "
                      "line and their box cannot have it.")
            .arg(unitName(insight.unit), digits);
    case FullTriad:
        return Tr::tr("The three framed cells must hold %1. That leaves no room for another digit, and none "
                      "of these for the rest of their line and their box.")
            .arg(digits);
    case TooSmall:
        return Tr::tr("With any of the crossed-out digits, the score could no longer beat %1.").arg(best);
    case DryCell: return Tr::tr("No digit fits %1 any more.").arg(cellName(insight.cell()));
    case Contested:
        return Tr::tr("%1 each have no other place than %2, but only one fits in.")
            .arg(digits, cellName(insight.cell()));
    case Homeless:
        return Tr::tr("There is no place left for a %1 in %2, which must have one.")
            .arg(digits, unitName(insight.unit));
    case Starved:
        return Tr::tr("The three framed cells need three different digits, but have fewer to choose from.");
    case Crowded:
        return Tr::tr("%1 all have no other place than the three framed cells: one digit too many.")
            .arg(digits);
    case Beaten: break;
    }
    const int bound = ScoreBound(insight.before.packed()).bound();
    return bound == ScoreBound::kHopeless ? Tr::tr("A 2×2 corner cannot get four different digits any more.")
                                          : Tr::tr("Even the largest digits left score at most %1, which "
                                                   "does not beat the best so far, %2.")
                                                .arg(bound)
                                                .arg(best);
}

} // namespace

QStringList showBlockers(const Pencilling& grid, int cell, GridPicture& picture) {
    const std::array units = unitsOf(cell);
    const std::array forms{Tr::tr("its row has %1"), Tr::tr("its column has %1"), Tr::tr("its box has %1")};
    Digits unexplained = kAllDigits & ~Digits{grid.candidates[cell]};
    // The digit just written is blamed only where no older one is in the way too.
    const auto isSpare = [&](int peer) {
        return picture.chosen[peer] && blockerOf(grid.grid, cell, grid.grid[peer], ~picture.chosen) != peer;
    };
    QStringList clauses;
    for (std::size_t index = 0; index < units.size(); ++index) {
        const Digits open = unexplained;
        for (int peer = 0; peer < kCells; ++peer) {
            if (cellsOf(units[index])[peer] && grid.grid[peer] != 0 &&
                (unexplained & only(grid.grid[peer])) != 0 && !isSpare(peer)) {
                unexplained &= ~only(grid.grid[peer]);
                picture.witnesses.set(peer);
            }
        }
        if (open != unexplained)
            clauses << forms[index].arg(digitNames(open ^ unexplained).join(Tr::tr(", ")));
    }
    picture.lit |= picture.witnesses;
    QStringList lines;
    if (!clauses.isEmpty())
        lines << Tr::tr("See the circled digits: %1.").arg(clauses.join(Tr::tr("; ")));
    if (unexplained != 0)
        lines << Tr::tr("An earlier deduction or choice ruled out %1.").arg(allOf(digitNames(unexplained)));
    return lines;
}

QStringList showBound(const Pencilling& grid, GridPicture& picture) {
    picture.showsStakes = true;
    picture.lit = cellsWhere([](int cell) { return stake(cell) > 0; });
    showCandidates(grid, picture.lit, picture);
    const Candidates candidates = grid.packed();
    const ScoreBound bound(candidates);
    if (bound.bound() == ScoreBound::kHopeless)
        return {};

    QStringList blocks;
    for (const BlockOutlook& block : bound.blocks())
        blocks << u'(' + digitNames(block.sure | block.hoped).join(u'+') + u')';
    QStringList peaks;
    int peakTotal = 0;
    for (const int lane : kPeakLanes) {
        peaks << QString::number(largest(candidates.at(Address{0, lane})));
        peakTotal += peaks.back().toInt();
    }
    const int blockTotal = bound.bound() - kBaseScore - peakTotal;
    return {Tr::tr("Every row, column and box adds up to 45, so a full grid scores %1 plus the purple cells, "
                   "the four corners twice.")
                .arg(kBaseScore),
            Tr::tr("The four 2×2 corners hold at most %1 = %2.").arg(blocks.join(" + ")).arg(blockTotal),
            Tr::tr("The corners again and the centre: at most %1 = %2. In all, %3 + %4 + %2 = %5.")
                .arg(peaks.join(u'+'))
                .arg(peakTotal)
                .arg(kBaseScore)
                .arg(blockTotal)
                .arg(bound.bound())};
}

Scene explain(const Insight& insight, int best, GridPicture picture) {
    using enum Insight::Kind;
    (insight.isFault() ? picture.culprits : picture.chosen) = insight.cells;
    QStringList evidence;
    if (insight.kind == NakedSingle || insight.kind == DryCell)
        evidence = showBlockers(insight.before, insight.cell(), picture);
    else if (insight.kind == Contested)
        evidence = showClaims(insight, picture);
    else if (insight.unit != kNoUnit)
        evidence = showPlaces(insight, picture);
    else if (insight.kind == TooSmall || insight.kind == Beaten)
        evidence = showBound(insight.before, picture);
    else
        showCandidates(insight.before, CellSet().set(), picture);

    for (int cell = 0; cell < kCells; ++cell) {
        picture.struck[cell] |= insight.struck[cell];
        picture.after.marks[cell] &= ~insight.struck[cell];
        if (picture.lit.any() && insight.struck[cell] != 0)
            picture.lit.set(cell);
    }
    if (insight.fills()) {
        picture.after.digits[insight.cell()] = smallest(insight.digits);
        picture.after.origins[insight.cell()] = Origin::Deduced;
    }
    Scene scene{sentenceOf(insight, best), {picture.phase(insight.isFault() ? "cut" : "deduce")}};
    scene.evidence = evidence;
    return scene;
}

} // namespace huisu::sudoku
