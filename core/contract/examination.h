#pragma once

// The values that pass between a puzzle's Examiner (puzzle.h) and the tools that judge programs.

#include "core/contract/puzzle.h"
#include "core/contract/scene.h"
#include "core/io/error.h"
#include "core/io/text.h"
#include "core/search/random.h"
#include "core/search/slicer.h"

#include <QStringList>

namespace huisu::judge {

enum class Grade { Right, Wrong, Malformed, Crashed, TimedOut, Flooded };

/// For programs, never translated. The first three are testlib's.
QString nameOf(Grade grade);
QString titleOf(Grade grade);

struct Judgement {
    Grade grade = Grade::Right;
    QString reason;
    /// The output replayed as far as its first fault; empty where only the right answer can show the fault.
    std::vector<Scene> scenes;

    static Judgement malformed(const Diagnostic& fault) { return {Grade::Malformed, fault.forWindow()}; }
    [[nodiscard]] bool isRight() const { return grade == Grade::Right; }
    /// The grade and the reason, for a person.
    [[nodiscard]] QString sentence() const;
};

/// Splits an output as a judge does: at white space alone, and with nothing tidied.
std::vector<Token> outputTokensOf(const QString& output);
std::vector<Token> outputTokensOf(QString&&) = delete;

/// The integers of an output, or none where it holds anything else.
std::vector<int> integersIn(const QString& output);

/// Reads at most `most` integers, written as a judge wants them: no plus sign and no leading zero.
Result<std::vector<int>> integersOf(const std::vector<Token>& tokens, std::size_t most);

/// A puzzle with its right answer: all that it takes to judge an output.
struct Case {
    PuzzlePtr puzzle;
    std::optional<Solution> solution; ///< nothing where it is proved that there is none
    std::vector<Diagnostic> warnings; ///< of how its file was read

    /// Fails for an unfinished drawing, and where a limit stops the search.
    static Result<Case> solve(const PuzzlePtr& puzzle, const Limits& limits = {},
                              std::size_t memoryCap = kDefaultMemoryCap);

    [[nodiscard]] const Examiner& examiner() const { return puzzle->kind().examiner(); }
    /// The contest's output.
    [[nodiscard]] QString answer() const;
    [[nodiscard]] Judgement check(const QString& output) const;

    /// False too where a limit stops the count.
    [[nodiscard]] bool hasOneSolution(Limits limits) const;
    /// How hard the puzzle is for the textbook search, measured up to `cap`.
    /// The whole tree is what a search takes at worst, in whatever order.
    [[nodiscard]] std::uint64_t textbookNodes(std::uint64_t cap, Limits limits, bool wholeTree = false) const;
};

/// How long the generator looks for one puzzle, from now.
class Deadline {
public:
    static constexpr int kUsualSeconds = 8;

    Deadline(const Stop& stop, int seconds) : stop_(stop), seconds_(seconds) {}

    /// For a search that starts now.
    [[nodiscard]] Limits limits() const { return {.stop = &stop_, .seconds = seconds_ - watch_.seconds()}; }
    /// Fails once a search may have been cut short.
    [[nodiscard]] Result<void> mayGoOn() const;

private:
    const Stop& stop_;
    int seconds_;
    Stopwatch watch_;
};

/// Something said of a user's program, and where it can be seen.
struct Remark {
    QString text;
    int line = 0;                   ///< of the source
    std::optional<StepNumber> step; ///< of its search
};

/// A mistake that people often make when they write a solver. One puzzle should be able to catch all its
/// ways; where none can, it is listed more than once under the same name.
struct Mistake {
    QString name;    ///< never translated
    QString symptom; ///< a whole sentence: "It answers as if ..."
    /// What programs with this mistake print: one output for each common way of making it, always in the same
    /// order. Empty where that would take more than a few milliseconds to tell.
    std::function<QStringList(const Case&)> imitate;
    /// Optional: whether a wrong output could come from yet another way, such as another search order.
    std::function<bool(const Case&, const std::vector<int>& output)> couldGive;
    bool passesContest = false; ///< the contest's own tests do not catch it
    /// Whether probes and usual suites aim at it. Theirs is a fixed list, so that a seed keeps its puzzles.
    bool isSeeded = true;
};

std::vector<Mistake> seededMistakesOf(const Examiner& examiner);

/// What `solve` prints for each of the ways, or nothing where it gives up on one.
template <class Ways, class Solve>
QStringList outputsOf(const Ways& ways, Solve solve) {
    QStringList outputs;
    for (const auto& way : ways) {
        const std::optional<QString> output = solve(way);
        if (!output)
            return {};
        outputs << *output;
    }
    return outputs;
}

/// Something that can be asked of a puzzle's generator.
struct Wish {
    OptionSpec option;
    QString label;
    int lowest = 0;
    int highest = 0; ///< 0 unless it takes a number
};

inline constexpr int kTopLevel = 100;

/// What the next random puzzle should be like, where the user's wishes leave that open.
struct Sketch {
    int level = 0; ///< from 0, tiny, to kTopLevel, as large as the contest allows
    bool solvable = true;
    bool unique = false;
    bool probing = false; ///< aim at the corners of the rules, and stay within reach of a plain solver
    QString aim;          ///< the name of a mistake to bring out

    /// A size between two others, by the level.
    [[nodiscard]] int scale(int smallest, int largest) const {
        return smallest + ((largest - smallest) * level + kTopLevel / 2) / kTopLevel;
    }
};

} // namespace huisu::judge
