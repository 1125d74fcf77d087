#pragma once

#include "core/judge/case.h"
#include "core/judge/deadline.h"
#include "core/puzzle/kind.h"
#include "core/search/random.h"

#include <QStringList>

namespace huisu::judge {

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
};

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

/// Draws a puzzle that grants the user's wishes and has a fair chance of fitting the sketch, or gives null.
/// Only the seed decides which, on every platform; passing the deadline is an error for the caller to notice.
using Drafter = std::function<PuzzlePtr(const Sketch&, Random&, const Deadline&)>;

/// What the checker, the stress tester and the generator need to know of one kind of puzzle.
struct Examiner {
    const Kind& kind;
    QString contestName;              ///< the contest's files are NAME.in and NAME.out
    bool promisesOneSolution = false; ///< the contest's programs may count on exactly one

    /// Judges an output that claims a solution: it is neither empty nor -1.
    Judgement (*check)(const Case& test, const std::vector<Token>& words);
    std::vector<Mistake> (*mistakes)();
    /// The contest puzzles that are one step simpler than this one, the boldest steps first. No chain of
    /// steps is endless.
    std::vector<PuzzlePtr> (*simpler)(const Case& test);
    std::vector<Wish> (*wishes)();
    /// Fails for wishes that are malformed or plainly impossible.
    Result<Drafter> (*drafter)(const Options& wishes);
};

} // namespace huisu::judge
