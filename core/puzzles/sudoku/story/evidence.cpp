#include "core/puzzles/sudoku/story/story.h"

#include "core/language/tr.h"
#include "core/puzzles/sudoku/story/phrases.h"

#include <span>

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
                      ? Tr::tr("Each empty cell there already has the digit %1 in its row, column or box.")
                      : Tr::tr("Each other empty cell there already has the digit %1 in its row, column or "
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

/// One purple frame's part of the score bound.
struct BoundTerm {
    int cell = 0;       ///< a corner or the centre
    int peak = 0;       ///< its largest candidate
    Digits block = 0;   ///< the four that are counted for a corner's block
    Digits obliged = 0; ///< those of them that are still to be written, and keep a larger digit out
    int choices = 0;    ///< of the digits in the block, how many are not certain

    [[nodiscard]] int points() const {
        int sum = peak;
        for (Digits digits = block; digits != 0; digits &= digits - 1)
            sum += smallest(digits);
        return sum;
    }
};

/// The four corners, and then the centre.
std::vector<BoundTerm> termsOf(const Pencilling& grid, const ScoreBound& bound) {
    std::vector<BoundTerm> terms;
    for (const int lane : kPeakLanes) {
        const int cell = Address{0, lane}.cell();
        terms.push_back({cell, largest(grid.candidates[cell])});
    }
    for (std::size_t i = 0; i < bound.blocks().size(); ++i) {
        const auto [sure, hoped, spare] = bound.blocks()[i];
        BoundTerm& term = terms[i];
        term.block = sure | hoped;
        term.obliged = spare == 0 ? 0 : sure & (only(largest(spare)) - 1);
        term.choices = std::popcount(hoped);
        for (int cell = 0; cell < kCells; ++cell) {
            if (grid.grid[cell] != 0 && boxOf(cell) == boxOf(term.cell))
                term.obliged &= ~only(grid.grid[cell]);
        }
    }
    return terms;
}

/// Adds up the corner that is hardest to check by eye.
QString workedExample(std::span<const BoundTerm> corners) {
    const BoundTerm term = std::ranges::max(
        corners, {}, [](const BoundTerm& each) { return std::pair(each.obliged != 0, each.choices); });
    const QString sum = Tr::tr("In %1, for example: %2, and the corner cell’s %3 again, make %4.")
                            .arg(blockName(term.cell), digitNames(term.block).join(" + "))
                            .arg(term.peak)
                            .arg(term.points());
    return term.obliged == 0
               ? sum
               : joined(sum,
                        Tr::tr("%1 cannot go elsewhere in that box.").arg(allOf(digitNames(term.obliged))));
}

/// Labels each purple frame with its part of the score bound, and adds them up in words.
QStringList showBound(const Pencilling& grid, GridPicture& picture) {
    picture.showsStakes = true;
    picture.lit = cellsWhere([](int cell) { return stake(cell) > 0; });
    showCandidates(grid, picture.lit, picture);
    const ScoreBound bound(grid.packed());
    if (bound.bound() == ScoreBound::kHopeless)
        return {};

    const std::vector<BoundTerm> terms = termsOf(grid, bound);
    QStringList sum{QString::number(kBaseScore)};
    for (const BoundTerm& term : terms) {
        picture.ceilings.push_back({term.cell, term.points()});
        sum << QString::number(term.points());
    }
    return {Tr::tr("Any full grid scores %1 + its purple cells, the four corners twice (Help shows why).")
                .arg(kBaseScore),
            Tr::tr("With the most that each frame can add: %1 = %2.").arg(sum.join(" + ")).arg(bound.bound()),
            workedExample(std::span(terms).first(bound.blocks().size()))};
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
    case DryCell: return Tr::tr("No digit fits %1.").arg(cellName(insight.cell()));
    case Contested:
        return Tr::tr("%1 each have no other place than %2, but only one fits in.")
            .arg(digits, cellName(insight.cell()));
    case Homeless:
        return Tr::tr("There is no place left for the digit %1 in %2, which must have it.")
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
        lines << Tr::tr("In the way: %1.").arg(clauses.join(Tr::tr("; ")));
    if (unexplained != 0)
        lines << Tr::tr("An earlier deduction or choice ruled out %1.").arg(allOf(digitNames(unexplained)));
    return lines;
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
