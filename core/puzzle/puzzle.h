#pragma once

#include "core/puzzle/options.h"
#include "core/puzzle/search.h"
#include "core/search/limits.h"

class QJsonObject;

namespace huisu {

class Game;
class Kind;

/// Something wrong or unusual in a puzzle.
struct Problem {
    QString message;
    bool blocking = false; ///< the puzzle is an unfinished draft, and cannot be searched or played
};

/// One puzzle with its rules. It never changes, so any thread may use it.
class Puzzle {
public:
    virtual ~Puzzle() = default;

    [[nodiscard]] virtual const Kind& kind() const = 0;
    [[nodiscard]] virtual std::vector<Problem> problems() const = 0;
    [[nodiscard]] bool isSearchable() const;

    /// In contest form, ending with a line break. Read with options(), it gives this puzzle again.
    [[nodiscard]] virtual QString text() const = 0;
    /// Where the rules differ from the contest's.
    [[nodiscard]] virtual Options options() const { return {}; }
    /// All of it, even of a draft, for documents. Released keys keep their meaning.
    [[nodiscard]] virtual QJsonObject toJson() const = 0;
    /// The puzzle before any step, with a sentence that states the task.
    [[nodiscard]] virtual Scene scene() const = 0;

    [[nodiscard]] virtual Outcome solve(const Settings& settings, const Limits& limits) const = 0;
    /// The same search as solve() on one thread, step by step.
    [[nodiscard]] virtual std::unique_ptr<Search> search(const Settings& settings) const = 0;
    /// A few characters in the puzzle's own terms, for a node of the tree.
    [[nodiscard]] virtual QString label(Choice choice) const = 0;
    /// Solves with the fast techniques on this thread.
    [[nodiscard]] Outcome solveFast(const Stop* stop = nullptr) const;

    /// The contest's output, ending with a line break.
    [[nodiscard]] virtual QString contestAnswer(const Solution& solution) const = 0;
    /// The solution drawn and told in plain text, ending with a line break.
    [[nodiscard]] virtual QString readableAnswer(const Solution& solution) const = 0;
    /// The answer's keys in JSON output.
    [[nodiscard]] virtual QJsonObject jsonAnswer(const Solution& solution) const = 0;
    /// The solution as animated scenes, one a move. Their sentences are the list of moves.
    [[nodiscard]] virtual std::vector<Scene> replay(const Solution& solution) const = 0;
    /// The solution as the few still pictures that paper needs, with short captions. The last is the answer.
    [[nodiscard]] virtual std::vector<Scene> storyboard(const Solution& solution) const = 0;

    /// The start of a game, or null where the puzzle cannot be played.
    [[nodiscard]] virtual std::shared_ptr<const Game> play() const { return nullptr; }
};
using PuzzlePtr = std::shared_ptr<const Puzzle>;

/// Fails with the reason where the puzzle is an unfinished draft, as a document may hold.
Result<PuzzlePtr> finishedPuzzle(const PuzzlePtr& puzzle);

} // namespace huisu
