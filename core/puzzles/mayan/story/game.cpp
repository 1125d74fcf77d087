#include "core/puzzles/mayan/story/game.h"

#include "core/contract/phrases.h"
#include "core/language/tr.h"
#include "core/puzzles/mayan/mayan.h"
#include "core/puzzles/mayan/story/picture.h"

namespace huisu::mayan {

/// Every further move makes a search many times as long.
constexpr int kMovesSoonSearched = 5;

GamePtr MayanGame::after(Move move) const {
    if (standing() != Standing::Playing || !isLegal(level_, move))
        return nullptr;
    auto next = std::make_shared<MayanGame>(*this);
    next->level_.board = afterMove(level_.size, level_.board, move);
    next->made_ = made_ + 1;
    next->last_ = {level_, move};
    return next;
}

Game::Standing MayanGame::standing() const {
    if (level_.board.isEmpty())
        return Standing::Won;
    return movesLeft() > 0 ? Standing::Playing : Standing::Lost;
}

Scene MayanGame::scene() const {
    Scene scene = restingScene();
    if (last_) {
        const std::vector<Phase> move = moveScene(last_->madeOn, last_->move, made_ - 1).phases;
        scene.phases.front().length = 0;
        scene.phases.insert(scene.phases.begin(), move.begin(), move.end());
    }
    return scene;
}

Scene MayanGame::restingScene() const {
    const Cells blocks = level_.board.occupied();
    switch (standing()) {
    case Standing::Won:
        return stillScene(level_, made_, Tr::tr("You cleared the board in %n move(s).", nullptr, made_), 0,
                          Tone::Solved);
    case Standing::Lost:
        return stillScene(
            level_, made_,
            Tr::tr("No moves are left, with %n block(s) on the board.", nullptr, countOf(blocks)), blocks,
            Tone::Cut);
    case Standing::Playing: break;
    }
    return stillScene(level_, made_, Tr::tr("Drag a block. You have %n move(s) left.", nullptr, movesLeft()));
}

PuzzlePtr MayanGame::rest() const {
    // A finished game has nothing left to solve, so it gives the position before its last move.
    const bool ended = standing() != Standing::Playing && last_;
    Level level = ended ? last_->madeOn : level_;
    level.moves = movesLeft() + (ended ? 1 : 0);
    level.fewest = true;
    return makePuzzle(level);
}

std::optional<Advice> MayanGame::adviseWith(const Solver& solve) const {
    if (standing() == Standing::Won)
        return Advice{true, Tr::tr("You have won.")};
    if (standing() == Standing::Lost)
        return Advice{false, Tr::tr("No: the moves are used up.")};

    const Outcome outcome = solve(*rest());
    if (outcome.status == Status::Stopped)
        return std::nullopt;
    if (outcome.solution) {
        const std::vector<Move> moves = movesOf(outcome.solution->values);
        return Advice{true, Tr::tr("Yes, in %n more move(s).", nullptr, static_cast<int>(moves.size())),
                      hintsFor(moves.front(), static_cast<int>(moves.size()) - 1), after(moves.front())};
    }
    if (const std::vector<Colour> scarce = scarceColours(level_.board); !scarce.empty())
        return Advice{false,
                      Tr::tr("No: the %1 has fewer than three blocks left.").arg(colourName(scarce.front()))};
    QString remark = Tr::tr("No: the board cannot be cleared in %n move(s).", nullptr, movesLeft());
    // Whoever copies a level from a game may not know its number of moves.
    if (Level longer = levelOf(*rest()); made_ == 0 && longer.moves < kMovesSoonSearched) {
        longer.moves = kMovesSoonSearched;
        if (const std::optional<Solution> found = solve(*makePuzzle(longer)).solution)
            remark =
                joined(remark,
                       Tr::tr("It can in %1: set Moves to that in Draw.").arg(movesOf(found->values).size()));
    }
    return Advice{false, remark};
}

std::vector<Scene> MayanGame::hintsFor(Move move, int movesAfter) const {
    const int cell = move.from(level_.size);
    const Cells column = Geometry(level_.size).column(move.x);
    const QString outlook =
        movesAfter == 0 ? Tr::tr("That empties the board.")
                        : Tr::tr("From there, %n more move(s) can empty the board.", nullptr, movesAfter);
    return {stillScene(level_, made_, Tr::tr("Look at column %1.").arg(move.x), column),
            stillScene(level_, made_,
                       Tr::tr("Move the %1 in column %2, row %3.")
                           .arg(colourName(level_.board.at(cell)))
                           .arg(move.x)
                           .arg(move.y),
                       only(cell)),
            arrowScene(level_, move, made_, joined(moveSentence(level_, move, made_), outlook))};
}

} // namespace huisu::mayan
