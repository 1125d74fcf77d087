#pragma once

// All that a puzzle must supply, and all that shared code knows of any:
//
//   Kind      what is true of every puzzle of the kind: its texts, techniques, readers and examples
//   Puzzle    one puzzle: how it is written, searched and shown
//   Game      one position of a person who plays it
//   Examiner  how programs that solve it are judged, and how new puzzles are drawn
//
// Puzzle::solve() and Puzzle::search() hand one SearchModel (core/search/model.h, which has no Qt) to the
// shared machine. The window asks for a painter and two boards besides: PuzzleUi, in ui/board/puzzle_ui.h.

#include "core/contract/options.h"
#include "core/contract/reading.h"
#include "core/contract/scene.h"
#include "core/io/text.h"
#include "core/search/limits.h"

class QJsonObject;

namespace huisu {

struct DescribedTechnique;
class Game;
class Kind;
class Random;
class Search;

/// Something wrong or unusual in a puzzle.
struct Problem {
    QString message;
    bool blocking = false; ///< the puzzle is an unfinished draft, and cannot be searched or played
};

/// A choice of the search as people read it.
struct ChoiceWords {
    QString subject;  ///< what is being decided, as the heading of its row in the tree: "Letter D"
    QString label;    ///< in that row: "D = 4"
    QString brief;    ///< the same where room is short, or empty: "4"
    QString phrase;   ///< whole, to follow "try" and "take back": "7 in row 3, column 4"
    QString subjects; ///< the heading of a row in which the subjects differ: "Next letter (varies)"
};

/// One puzzle with its rules. It never changes, so any thread may use it.
class Puzzle {
public:
    virtual ~Puzzle() = default;

    [[nodiscard]] virtual const Kind& kind() const = 0;
    [[nodiscard]] virtual std::vector<Problem> problems() const = 0;
    [[nodiscard]] bool isSearchable() const;
    /// Told once it is proved impossible, where it looks made for other rules. Otherwise empty.
    [[nodiscard]] virtual QString otherRulesHint() const { return {}; }

    /// In contest form, ending with a line break. Read with options(), it gives this puzzle again.
    [[nodiscard]] virtual QString text() const = 0;
    /// Where the rules differ from the contest's.
    [[nodiscard]] virtual Options options() const { return {}; }
    /// All of it, even of a draft, for documents. Released keys keep their meaning.
    [[nodiscard]] virtual QJsonObject toJson() const = 0;
    /// The first version of documents that can hold it.
    [[nodiscard]] virtual int formatVersion() const { return 1; }
    /// The puzzle before any step, with a sentence that states the task.
    [[nodiscard]] virtual Scene scene() const = 0;
    /// What a newcomer must know besides, in a line or two.
    [[nodiscard]] virtual QString rulesInBrief() const = 0;

    /// False for a technique of its kind that can never act on a puzzle of this form.
    [[nodiscard]] virtual bool canUse(TechniqueId /*technique*/) const { return true; }
    /// Those of the set that it can use, in the order of their ids.
    [[nodiscard]] std::vector<DescribedTechnique> usableOf(TechniqueSet set) const;
    [[nodiscard]] virtual Outcome solve(const Settings& settings, const Limits& limits) const = 0;
    /// The same search as solve() on one thread, step by step: a ModelSearch (search.h).
    [[nodiscard]] virtual std::unique_ptr<Search> search(const Settings& settings) const = 0;
    /// A few characters in the puzzle's own terms. Programs read them in JSON Lines and DOT, so they never
    /// change.
    [[nodiscard]] virtual QString label(Choice choice) const = 0;
    /// `depth` is that of the node that it leads to.
    [[nodiscard]] virtual ChoiceWords wordsFor(Choice choice, int depth) const = 0;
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

    /// The task as a player has it, which may be more lenient.
    [[nodiscard]] virtual QString goalOfGame() const { return scene().sentence; }
    /// The start of a game, or null where the puzzle cannot be played.
    [[nodiscard]] virtual std::shared_ptr<const Game> play() const { return nullptr; }
};

/// Fails with the reason where the puzzle is an unfinished draft, as a document may hold.
Result<PuzzlePtr> finishedPuzzle(const PuzzlePtr& puzzle);

namespace judge {
struct Examiner;
}

/// In the current language.
QString titleOf(Strategy strategy);

/// A technique with what people read of it.
struct DescribedTechnique : Technique {
    QString title;
    QString reason; ///< one sentence on why it is sound
};

/// A line of the search as a contestant would write it in C++, indented with spaces.
struct CodeLine {
    QString text;
    std::optional<StepKind> litBy;
    /// Shown only while this technique is on. A line lit by cuts is lit by this technique's alone.
    std::optional<TechniqueId> technique;
};

struct Example {
    QString title;
    QString teaches; ///< in one line
    PuzzlePtr puzzle;
    Strategy strategy = Strategy::Textbook; ///< the one to watch it with
};

/// A kind of puzzle. Texts are in the current language.
class Kind {
public:
    virtual ~Kind() = default;

    /// For the command line and documents, never translated or changed.
    [[nodiscard]] virtual QString id() const = 0;
    [[nodiscard]] virtual QString title() const = 0;
    /// In Markdown, for Help, with how to use the editor and how to play.
    [[nodiscard]] virtual QString rules() const = 0;

    /// In the order of their ids.
    [[nodiscard]] virtual std::vector<DescribedTechnique> techniques() const = 0;
    [[nodiscard]] TechniqueSet techniquesOf(Strategy strategy) const;
    [[nodiscard]] Result<Technique> findTechnique(const QString& name) const;
    [[nodiscard]] virtual std::vector<CodeLine> pseudoCode() const = 0;

    /// Between equal claims, and in a file with whole puzzles of two kinds, the lower number wins.
    [[nodiscard]] virtual int precedence() const = 0;
    [[nodiscard]] virtual std::vector<OptionSpec> options() const { return {}; }
    /// All that may be meant as this kind, in order, faulty puzzles too. It is given the files of other kinds
    /// as well. Every puzzle that it gives is searchable. It fails as a whole only for a bad option.
    [[nodiscard]] virtual Result<std::vector<Entry>> read(const Text& text, const Options& options) const = 0;
    /// Refuses a key that holds the wrong type of value, by its name.
    [[nodiscard]] virtual Result<PuzzlePtr> fromJson(const QJsonObject& json) const = 0;

    /// From easy to hard. The window opens on the first.
    [[nodiscard]] virtual std::vector<Example> examples() const = 0;
    /// An empty draft under the same rules as `like`.
    [[nodiscard]] virtual PuzzlePtr cleared(const Puzzle& like) const = 0;

    [[nodiscard]] virtual const judge::Examiner& examiner() const = 0;
};

using GamePtr = std::shared_ptr<const Game>;

struct Advice {
    bool canWin = false;
    QString remark;           ///< the answer to "Can I still win from here?"
    std::vector<Scene> hints; ///< where it can be won: where to look, then what, then the move itself
    GamePtr next;             ///< the game after the hinted move
};

/// A position in a game that a person plays. It never changes: each puzzle's own moves return a new one.
class Game {
public:
    enum class Standing { Playing, Won, Lost };

    virtual ~Game() = default;

    [[nodiscard]] virtual Standing standing() const = 0;
    /// The move that led here, with a sentence on how things stand, such as the moves left.
    [[nodiscard]] virtual Scene scene() const = 0;
    /// What is left to solve, as a puzzle of its own.
    [[nodiscard]] virtual PuzzlePtr rest() const = 0;
    /// Searches, so it belongs on a worker thread. Gives nothing where a limit stops it.
    [[nodiscard]] std::optional<Advice> advise(const Limits& limits,
                                               std::size_t memoryCap = kDefaultMemoryCap) const;

protected:
    using Solver = std::function<Outcome(const Puzzle&)>;

private:
    [[nodiscard]] virtual std::optional<Advice> adviseWith(const Solver& solve) const = 0;
};

namespace judge {

// These are in examination.h.
struct Case;
class Deadline;
class Follower; // following.h
struct Judgement;
struct Mistake;
struct Sketch;
struct Wish;

/// Draws a puzzle that grants the user's wishes and has a fair chance of fitting the sketch, or gives null.
/// Only the seed decides which, on every platform; passing the deadline is an error for the caller to notice.
using Drafter = std::function<PuzzlePtr(const Sketch&, Random&, const Deadline&)>;

/// What the checker, the stress tester and the generator need to know of one kind of puzzle.
struct Examiner {
    const Kind& kind;
    QString contestName;              ///< the contest's files are NAME.in and NAME.out
    bool promisesOneSolution = false; ///< the contest's programs may count on exactly one

    /// Judges an output that claims a solution: it is neither empty nor -1.
    Judgement (*check)(const Case& test, const std::vector<Token>& tokens);
    std::vector<Mistake> (*mistakes)();
    /// The contest puzzles that are one step simpler than this one, the boldest steps first. No chain of
    /// steps is endless.
    std::vector<PuzzlePtr> (*simpler)(const Case& test);
    std::vector<Wish> (*wishes)();
    /// Fails for wishes that are malformed or plainly impossible.
    Result<Drafter> (*drafter)(const Options& wishes);

    int contestSeconds = 1; ///< of CPU time, for each test
    /// A plain but right program searches this many textbook nodes well within that.
    int contestNodes = 100'000;
    /// Small fixed puzzles, on which a program shows how it holds a position. Null where none is followed.
    std::vector<PuzzlePtr> (*samples)() = nullptr;
    /// Null for a puzzle that the contest's programs cannot read.
    std::unique_ptr<Follower> (*follower)(const Case& test) = nullptr;
};

} // namespace judge
} // namespace huisu
