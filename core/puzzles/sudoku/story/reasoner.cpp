#include "core/puzzles/sudoku/story/reasoner.h"

#include "core/puzzles/sudoku/search/model.h"

#include <ranges>

namespace huisu::sudoku {

namespace {

using InsightKind = Insight::Kind;
using UnitCells = std::array<int, kSide>;

constexpr auto kUnitCells = [] {
    std::array<UnitCells, kUnits> units{};
    std::array<int, kUnits> sizes{};
    for (int cell = 0; cell < kCells; ++cell) {
        for (const Unit unit : unitsOf(cell))
            units[unit][sizes[unit]++] = cell;
    }
    return units;
}();

/// The three cells that a line shares with a box, and their candidates beside those of the rest of each.
struct Crossing {
    Crossing(const Pencilling& grid, Unit lineUnit, int third)
        : line(lineUnit), box(unitsOf(kUnitCells[line][3 * third])[2]), cells(cellsOf(line) & cellsOf(box)) {
        for (const int cell : kUnitCells[line])
            (cells[cell] ? own : restOfLine) |= grid.candidates[cell];
        for (const int cell : kUnitCells[box])
            restOfBox |= cells[cell] ? 0 : grid.candidates[cell];
    }

    Unit line;
    Unit box;
    CellSet cells;
    Digits own = 0;
    Digits restOfLine = 0;
    Digits restOfBox = 0;
};

/// Finds the next insight on one grid.
class Survey {
public:
    Survey(const Pencilling& grid, TechniqueSet techniques, int best)
        : grid_(grid), techniques_(techniques), goal_(std::max(best + 1, 0)) {}

    [[nodiscard]] std::optional<Insight> deduction() const {
        for (const auto find : {&Survey::nakedSingle, &Survey::hiddenSingle, &Survey::locked,
                                &Survey::fullTriad, &Survey::tooSmall}) {
            if (std::optional<Insight> found = (this->*find)())
                return found;
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Insight> faultFor(TechniqueId cutter) const {
        switch (cutter) {
        case kHomelessDigit: return homeless();
        case kTriadMisfit: return misfit();
        case kScoreBound: return beaten();
        default: break;
        }
        const std::optional<Insight> dry = dryCell();
        return dry ? dry : contested();
    }

private:
    [[nodiscard]] Insight insight(InsightKind kind, const CellSet& cells, Digits digits,
                                  Unit unit = kNoUnit) const {
        return {kind, cells, digits, unit, {}, grid_};
    }

    [[nodiscard]] std::optional<Insight> blankWith(int candidates, InsightKind kind) const {
        for (int cell = 0; cell < kCells; ++cell) {
            if (grid_.grid[cell] == 0 && std::popcount(grid_.candidates[cell]) == candidates)
                return insight(kind, CellSet().set(cell), grid_.candidates[cell]);
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Insight> nakedSingle() const {
        return techniques_.has(kNakedSingles) ? blankWith(1, InsightKind::NakedSingle) : std::nullopt;
    }
    [[nodiscard]] std::optional<Insight> dryCell() const { return blankWith(0, InsightKind::DryCell); }

    /// The digits that several cells of a unit can take.
    [[nodiscard]] Digits sharedIn(Unit unit) const {
        Digits once = 0;
        Digits twice = 0;
        for (const int cell : kUnitCells[unit]) {
            twice |= once & grid_.candidates[cell];
            once |= grid_.candidates[cell];
        }
        return twice;
    }

    [[nodiscard]] std::optional<Insight> contested() const {
        std::array<Digits, kCells> claims{};
        for (Unit unit = 0; unit < kUnits && techniques_.has(kHiddenSingles); ++unit) {
            const Digits shared = sharedIn(unit);
            for (const int cell : kUnitCells[unit]) {
                if (claims[cell] |= grid_.candidates[cell] & ~shared; std::popcount(claims[cell]) > 1)
                    return insight(InsightKind::Contested, CellSet().set(cell), claims[cell]);
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Insight> hiddenSingle() const {
        for (Unit unit = kUnits - 1; unit >= 0 && techniques_.has(kHiddenSingles); --unit) {
            const Digits shared = sharedIn(unit);
            for (const int cell : kUnitCells[unit]) {
                if (const Digits lone = grid_.candidates[cell] & ~shared; lone != 0 && grid_.grid[cell] == 0)
                    return insight(InsightKind::HiddenSingle, CellSet().set(cell), only(smallest(lone)),
                                   unit);
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Insight> homeless() const {
        for (Unit unit = kUnits - 1; unit >= 0; --unit) {
            Digits missing = kAllDigits;
            for (const int cell : kUnitCells[unit])
                missing &= ~Digits{grid_.candidates[cell]};
            if (missing != 0)
                return insight(InsightKind::Homeless, {}, only(smallest(missing)), unit);
        }
        return std::nullopt;
    }

    template <class Test>
    [[nodiscard]] std::optional<Insight> firstCrossing(const Test& test) const {
        for (int index = 0; index < 2 * kSide * 3; ++index) {
            if (std::optional<Insight> found = test(Crossing(grid_, index / 3, index % 3)))
                return found;
        }
        return std::nullopt;
    }

    /// Strikes the insight's digits from the other cells of the line and the box, and `surplus` from its own.
    [[nodiscard]] std::optional<Insight> confining(Insight found, const Crossing& crossing,
                                                   Digits surplus = 0) const {
        Digits any = 0;
        for (const Unit unit : {crossing.line, crossing.box}) {
            for (const int cell : kUnitCells[unit]) {
                found.struck[cell] =
                    grid_.grid[cell] != 0
                        ? 0
                        : grid_.candidates[cell] & (crossing.cells[cell] ? surplus : found.digits);
                any |= found.struck[cell];
            }
        }
        return any != 0 ? std::optional(found) : std::nullopt;
    }

    [[nodiscard]] std::optional<Insight> locked() const {
        if (!techniques_.has(kLockedCandidates))
            return std::nullopt;
        return firstCrossing([&](const Crossing& crossing) -> std::optional<Insight> {
            const Digits digits = crossing.own & (crossing.restOfLine ^ crossing.restOfBox);
            if (digits == 0)
                return std::nullopt;
            const Digits digit = only(smallest(digits));
            return confining(insight(InsightKind::Locked, crossing.cells, digit,
                                     (crossing.restOfLine & digit) == 0 ? crossing.line : crossing.box),
                             crossing);
        });
    }

    /// The digits that the crossing holds in every completion.
    [[nodiscard]] Digits heldBy(const Crossing& crossing) const {
        Digits held = techniques_.has(kLockedCandidates)
                          ? crossing.own & ~(crossing.restOfLine & crossing.restOfBox)
                          : 0;
        for (const int cell : kUnitCells[crossing.line])
            held |= crossing.cells[cell] && grid_.grid[cell] != 0 ? grid_.candidates[cell] : 0;
        return held;
    }

    [[nodiscard]] std::optional<Insight> fullTriad() const {
        if (!techniques_.has(kTriadCounts))
            return std::nullopt;
        return firstCrossing([&](const Crossing& crossing) -> std::optional<Insight> {
            const Digits digits = std::popcount(crossing.own) <= 3 ? crossing.own : heldBy(crossing);
            if (std::popcount(digits) < 3 && digits != crossing.own)
                return std::nullopt;
            return confining(insight(InsightKind::FullTriad, crossing.cells, digits), crossing, ~digits);
        });
    }

    [[nodiscard]] std::optional<Insight> misfit() const {
        return firstCrossing([&](const Crossing& crossing) -> std::optional<Insight> {
            if (std::popcount(crossing.own) < 3)
                return insight(InsightKind::Starved, crossing.cells, crossing.own);
            const Digits held = heldBy(crossing);
            return std::popcount(held) > 3
                       ? std::optional(insight(InsightKind::Crowded, crossing.cells, held))
                       : std::nullopt;
        });
    }

    [[nodiscard]] std::optional<Insight> beaten() const {
        return ScoreBound(grid_.packed()).bound() < goal_ ? std::optional(insight(InsightKind::Beaten, {}, 0))
                                                          : std::nullopt;
    }

    [[nodiscard]] std::optional<Insight> tooSmall() const {
        if (!techniques_.has(kScoreBound) || !techniques_.has(kStrikeSmallDigits))
            return std::nullopt;
        Candidates left = grid_.packed();
        const ScoreBound bound(left);
        if (bound.bound() < goal_ || !strikeSmallDigits(left, bound, goal_))
            return std::nullopt;
        Insight found = insight(InsightKind::TooSmall, {}, 0);
        for (int cell = 0; cell < kCells; ++cell)
            found.struck[cell] = grid_.candidates[cell] & ~left.at(cell);
        return found;
    }

    const Pencilling& grid_;
    TechniqueSet techniques_;
    int goal_;
};

/// For each cell, the digits whose absence an insight rests on.
std::array<std::uint16_t, kCells> premisesOf(const Insight& insight) {
    const bool isAboutUnit = insight.unit != kNoUnit;
    const bool isAboutCell = insight.kind == InsightKind::NakedSingle || insight.kind == InsightKind::DryCell;
    std::array<std::uint16_t, kCells> premises{};
    for (int cell = 0; cell < kCells; ++cell) {
        if (insight.kind == InsightKind::Contested)
            premises[cell] = arePeers(cell, insight.cell()) ? insight.digits : 0;
        else if (isAboutUnit)
            premises[cell] = cellsOf(insight.unit)[cell] ? insight.digits : 0;
        else
            premises[cell] = !isAboutCell || insight.cells[cell] ? kAllDigits : 0;
        premises[cell] &= ~insight.before.candidates[cell];
    }
    return premises;
}

/// Drops the deductions that the last insight does not rest on, and replays the others.
std::vector<Insight> essentialsOf(const std::vector<Insight>& chain) {
    std::vector<Insight> kept{chain.back()};
    auto needed = premisesOf(chain.back());
    for (int index = static_cast<int>(chain.size()) - 2; index >= 0; --index) {
        const Pencilling& before = chain[index].before;
        const Pencilling& after = chain[index + 1].before;
        const auto provides = [&](int cell) {
            return (before.candidates[cell] & ~after.candidates[cell] & needed[cell]) != 0;
        };
        if (std::ranges::none_of(std::views::iota(0, kCells), provides))
            continue;
        std::ranges::transform(needed, premisesOf(chain[index]), needed.begin(), std::bit_or());
        kept.push_back(chain[index]);
    }
    std::ranges::reverse(kept);
    Pencilling grid = chain.front().before;
    for (Insight& insight : kept) {
        insight.before = grid;
        grid = insight.after();
    }
    return kept;
}

} // namespace

Pencilling Pencilling::of(const Candidates& packed) {
    Pencilling pencilling{packed.grid()};
    for (int cell = 0; cell < kCells; ++cell)
        pencilling.candidates[cell] = packed.at(cell);
    return pencilling;
}

Candidates Pencilling::packed() const {
    Candidates all;
    for (int cell = 0; cell < kCells; ++cell) {
        const Address address = Address::of(cell);
        all.planes[address.slot].set(address.lane,
                                     candidates[cell] | (grid[cell] == 0 ? Candidates::kBlank : 0));
    }
    return all;
}

void Pencilling::place(int cell, int digit) {
    for (const Unit unit : unitsOf(cell)) {
        for (const int peer : kUnitCells[unit])
            candidates[peer] &= ~only(digit);
    }
    grid[cell] = digit;
    candidates[cell] = only(digit);
}

TechniqueId Insight::technique() const {
    constexpr std::array<TechniqueId, 11> kByKind{
        kNakedSingles, kHiddenSingles, kLockedCandidates, kTriadCounts, kStrikeSmallDigits, kByTheRules,
        kByTheRules,   kHomelessDigit, kTriadMisfit,      kTriadMisfit, kScoreBound};
    return kByKind[static_cast<std::size_t>(kind)];
}

Pencilling Insight::after() const {
    Pencilling result = before;
    if (fills())
        result.place(cell(), smallest(digits));
    for (int each = 0; each < kCells; ++each)
        result.candidates[each] &= ~struck[each];
    return result;
}

std::vector<Insight> deductionsFrom(const Pencilling& start, TechniqueSet techniques, int best) {
    std::vector<Insight> chain;
    while (const auto next =
               Survey(chain.empty() ? start : chain.back().after(), techniques, best).deduction())
        chain.push_back(*next);
    return chain;
}

std::vector<Insight> refutationOf(const Pencilling& start, TechniqueSet techniques, int best,
                                  TechniqueId cutter) {
    std::vector<Insight> chain = deductionsFrom(start, techniques, best);
    const Pencilling end = chain.empty() ? start : chain.back().after();
    // A grid with no completion has many faults, and which shows first depends on the order of the
    // deductions.
    for (const TechniqueId wanted :
         std::initializer_list<TechniqueId>{cutter, kByTheRules, kHomelessDigit, kTriadMisfit, kScoreBound}) {
        for (std::size_t made = 0; made <= chain.size(); ++made) {
            if (const auto fault = Survey(made < chain.size() ? chain[made].before : end, techniques, best)
                                       .faultFor(wanted)) {
                chain.resize(made);
                chain.push_back(*fault);
                return essentialsOf(chain);
            }
        }
    }
    return {};
}

std::optional<Insight> dryCellIn(const Pencilling& grid) {
    return Survey(grid, {}, kNoScore).faultFor(kByTheRules);
}

std::optional<Insight> plainestSingleIn(const Pencilling& grid) {
    return Survey(grid, TechniqueSet().with(kNakedSingles).with(kHiddenSingles), 0).deduction();
}

} // namespace huisu::sudoku
