#pragma once

#include "core/contract/following.h"
#include "core/puzzles/mayan/rules/level.h"

// How the boards that a user's program searches are read as moves.
namespace huisu::mayan {

judge::Values valuesOf(const Board& board);
Board boardOf(const judge::Values& values);

enum class Fault { None, Fall, Clear, Vanish, Restore, Idle, Move };

/// The legal moves of a contest board, with what each gives.
class Outlook {
public:
    /// A board that follows this one, as a move and what is wrong with it.
    struct Reading {
        Move move;
        Fault fault = Fault::None;
        Board from; ///< what the move was made on, which differs only where that was not restored
    };

    explicit Outlook(const Board& board) : board_(board) {}

    [[nodiscard]] const Board& board() const { return board_; }
    /// Several moves may give one board. From now on, those after this one are preferred.
    void pass(Move move);

    [[nodiscard]] std::optional<Move> moveTo(const Board& child);
    /// How many give it, if a swap of two blocks counts once.
    [[nodiscard]] int unmirroredMovesTo(const Board& child);
    /// The move that gives this board on the way, before all has come to rest.
    [[nodiscard]] std::optional<Move> moveThrough(const Board& child);
    /// `between` has the boards in the caller's memory since its last call returned, if there was one.
    [[nodiscard]] Reading read(const Board& child, const std::vector<Board>& between, bool mayBeUnrestored);

private:
    struct Option {
        Move move;
        Board result;
    };

    const std::vector<Option>& options();
    [[nodiscard]] std::optional<Reading> readAsWrongClear(const Board& child,
                                                          const std::vector<Board>& between);

    Board board_;
    std::optional<std::vector<Option>> options_;
    std::optional<Move> passed_; ///< the last, which no program tries twice in a row
};

/// Their board beside the right one.
judge::Departure departureOf(const Level& before, int made, const Outlook::Reading& reading,
                             const Board& theirs);

/// See Follower::scribe().
inline constexpr int kHabits = 6;
std::unique_ptr<judge::Scribe> scribeOf(const Level& level, judge::Record& record, int habit);

} // namespace huisu::mayan
