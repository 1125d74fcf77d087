#pragma once

#include "core/contract/puzzle.h"
#include "core/explore/cursor.h"

namespace huisu {

/// What a learner is asked to foresee.
enum class Ask { NextChoice, Cut, Return };

/// Whether that can be asked about a place of any search.
bool canAsk(Ask ask, const Waypoint& place);
/// Whether a branch is cut is asked just before the step that tells.
Waypoint whereToAsk(Ask ask, Waypoint place);

/// A question, with the answer that the search itself gives.
struct Question {
    static constexpr std::size_t kMostOptions = 4;

    struct Option {
        QString text;
        std::optional<Path> node; ///< where it can be pointed at in the tree
    };

    QString text;
    std::vector<Option> options;
    std::size_t right = 0;
    QString explanation;
    QStringList evidence;   ///< as in Scene
    StepNumber shownBy = 0; ///< the step at which the answer can be seen

    /// Says whether an option is right. Without one it is empty.
    [[nodiscard]] QString verdictOn(std::optional<std::size_t> given) const;
    /// Says which is.
    [[nodiscard]] QString answer() const;
    /// a, b, c…, since capitals and digits are the puzzles' own.
    static QChar letterOf(std::size_t option) { return QChar(u'a' + static_cast<int>(option)); }
};

/// A question that waits at one place of a search.
struct Prompt {
    Ask ask = Ask::NextChoice;
    Waypoint place;
    TechniqueSet techniques; ///< of that search
};

/// About the cursor's step. See Hindsight for `pathTo`.
Question questionAt(const Puzzle& puzzle, TechniqueSet techniques, const Cursor& cursor, Ask ask,
                    const std::function<Path(std::uint64_t)>& pathTo = {});

} // namespace huisu
