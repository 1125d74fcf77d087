#include "core/puzzles/sudoku/story/game.h"

#include "core/language/tr.h"
#include "core/puzzles/sudoku/story/phrases.h"
#include "core/puzzles/sudoku/story/story.h"
#include "core/puzzles/sudoku/sudoku.h"

#include <bit>

namespace huisu::sudoku {

namespace {

constexpr int kScoreUnknown = -1;
constexpr int kNoCompletion = 0;

/// Where no digit is forced, a blank that decides the score teaches most.
int cellToHint(const Grid& grid) {
    const auto difficulty = [&](int cell) {
        const int choices = std::popcount(freeDigits(grid, cell));
        return std::tuple(grid[cell] != 0, -stake(cell), choices);
    };
    int easiest = 0;
    for (int cell = 1; cell < kCells; ++cell)
        easiest = difficulty(cell) < difficulty(easiest) ? cell : easiest;
    return easiest;
}

} // namespace

SudokuGame::SudokuGame(const Grid& givens)
    : givens_(givens),
      bestScore_(std::make_shared<std::atomic<int>>(kScoreUnknown)),
      previous_(positionOf(givens, givens)),
      position_(previous_) {}

bool SudokuGame::findBestPossible(const Solver& solve) const {
    if (*bestScore_ != kScoreUnknown)
        return true;
    const Outcome outcome = solve(*makePuzzle(givens_));
    if (outcome.status == Status::Stopped)
        return false;
    *bestScore_ = outcome.solution ? static_cast<int>(outcome.solution->score) : kNoCompletion;
    return true;
}

std::optional<int> SudokuGame::bestPossible() const {
    const int best = *bestScore_;
    return best > kNoCompletion ? std::optional(best) : std::nullopt;
}

GamePtr SudokuGame::write(int cell, int digit) const {
    if (givens_[cell] != 0)
        return nullptr;
    Position next = position_;
    next.digits[cell] = static_cast<std::uint8_t>(digit);
    next.marks[cell] = 0;
    for (int peer = 0; digit != 0 && peer < kCells; ++peer)
        if (arePeers(cell, peer))
            next.marks[peer] &= ~only(digit);
    return movedTo(next);
}

GamePtr SudokuGame::toggleMark(int cell, int digit) const {
    Position next = position_;
    if (next.digits[cell] == 0)
        next.marks[cell] ^= only(digit);
    return movedTo(next);
}

GamePtr SudokuGame::markCandidates() const {
    Position next = position_;
    for (int cell = 0; cell < kCells; ++cell)
        next.marks[cell] =
            static_cast<std::uint16_t>(next.digits[cell] == 0 ? freeDigits(next.digits, cell) : 0);
    return movedTo(next);
}

GamePtr SudokuGame::movedTo(const Position& position) const {
    if (position == position_)
        return nullptr;
    auto next = std::make_shared<SudokuGame>(*this);
    next->previous_ = position_;
    next->position_ = position;
    return next;
}

Game::Standing SudokuGame::standing() const {
    if (filledCount(position_.digits) < kCells || !clashes(position_.digits).empty())
        return Standing::Playing;
    // Only a grid that was filled before any advice came has to wait for the search.
    if (*bestScore_ == kScoreUnknown)
        *bestScore_ = score(bestCompletion(givens_).value());
    return score(position_.digits) == bestPossible() ? Standing::Won : Standing::Lost;
}

GridPicture SudokuGame::picture() const {
    GridPicture shown = GridPicture::of(position_);
    shown.triumphant = standing() == Standing::Won;
    shown.scoreboard = {.use = Scoreboard::Use::Game, .best = bestPossible()};
    shown.culprits = clashingCells(position_.digits);
    return shown;
}

QString SudokuGame::situation() const {
    const Grid& digits = position_.digits;
    if (const std::vector<Clash> found = clashes(digits); !found.empty())
        return describeClash(digits, found.front());
    const int blanks = kCells - filledCount(digits);
    if (standing() == Standing::Playing && *bestScore_ == kScoreUnknown)
        return Tr::tr("%n cell(s) to fill.", nullptr, blanks);
    if (!bestPossible())
        return Tr::tr("This grid has no completion.");
    if (blanks > 0)
        return Tr::tr("%n cell(s) to fill. The best possible score is %1.", nullptr, blanks)
            .arg(*bestPossible());
    if (standing() == Standing::Won)
        return Tr::tr("You scored %1, and no grid scores more.").arg(*bestPossible());
    return Tr::tr("The grid is complete and scores %1, but %2 is possible.")
        .arg(score(digits))
        .arg(*bestPossible());
}

Scene SudokuGame::scene() const {
    GridPicture shown = picture();
    shown.before = previous_;
    return {situation(), {shown.phase("write")}};
}

PuzzlePtr SudokuGame::rest() const {
    return makePuzzle(position_.digits);
}

std::optional<Advice> SudokuGame::adviseWith(const Solver& solve) const {
    if (!findBestPossible(solve))
        return std::nullopt;
    const Outcome outcome = solve(*rest());
    if (outcome.status == Status::Stopped)
        return std::nullopt;
    if (!outcome.solution)
        return Advice{.remark = Tr::tr("No: the grid cannot be completed from here.")};
    if (outcome.solution->score < bestPossible()) {
        return Advice{.remark = Tr::tr("No: the most you can reach from here is %1, and the best is %2.")
                                    .arg(outcome.solution->score)
                                    .arg(*bestPossible())};
    }
    Advice advice{.canWin = true, .remark = Tr::tr("Yes: %1 is still within reach.").arg(*bestPossible())};
    if (standing() == Standing::Playing) {
        const std::optional<Insight> forced =
            plainestSingleIn(Pencilling::of(*candidatesOf(position_.digits)));
        const int cell = forced ? forced->cell() : cellToHint(position_.digits);
        const int digit = outcome.solution->values[cell];
        advice.hints = hintsFor(cell, digit, forced);
        advice.next = write(cell, digit);
    }
    return advice;
}

std::vector<Scene> SudokuGame::hintsFor(int cell, int digit, const std::optional<Insight>& forced) const {
    GridPicture box = picture();
    box.chosen = cellsWhere([&](int other) { return boxOf(other) == boxOf(cell); });
    GridPicture spot = picture();
    spot.chosen.set(cell);
    const QString where = forced ? Tr::tr("The digit of %1 can be worked out.") : Tr::tr("Decide %1 next.");

    GridPicture move = spot;
    QStringList reason{
        Tr::tr("No cell is forced yet. The search finds that this digit keeps the best score within reach.")};
    if (forced) {
        const Scene shown = explain(*forced, 0, spot);
        move = static_cast<const GridPicture&>(*shown.phases.front().picture);
        move.after = move.before;
        reason = QStringList{shown.sentence} << shown.evidence;
    }
    move.after.marks[cell] = static_cast<std::uint16_t>(only(digit));
    Scene last{Tr::tr("Write %1 in %2.").arg(digit).arg(cellName(cell)), {move.phase("write")}};
    last.evidence = reason;
    return {box.still(Tr::tr("Look at %1.").arg(boxName(boxOf(cell)))), spot.still(where.arg(cellName(cell))),
            last};
}

} // namespace huisu::sudoku
