#pragma once

#include "core/contract/examination.h"
#include "core/contract/report.h"
#include "core/search/enum_set.h"

#include <variant>

namespace huisu {

/// All that the user can ask of the window.
// clang-format off
enum class Command {
    // File
    Open, Examples, Save, SaveAs, Export, Print, Quit,
    // Edit
    Undo, Redo, Clear, Paste, CopyPuzzle, CopyAnswer, CopyPicture,
    // Puzzle
    DrawMode, PlayMode, WatchMode, ProgramMode, Generate, Hint, Restart, BackToWinnable, WatchFromHere, NextPuzzle,
    // Search
    Solve, Replay, Run, Stop, Forward, Back, Why, Over, Out, NextCut, NextSolution, First, Last, GoToStep,
    Faster, Slower, MemoryCap,
    // Lesson
    Course, AddStop, NextStop, PreviousStop, Present, HandOut, CloseLesson,
    // View
    DarkTheme, ReducedMotion,
    // Tools
    Compare, Race, CheckAnswer,
    // Help
    Rules, Shortcuts, About,
};
// clang-format on

using CommandSet = EnumSet<Command>;

/// Something to tell the user: a verdict, an error, what an example teaches.
struct Notice {
    enum class Tone { Plain, Success, Warning, Error };
    using enum Tone;

    Tone tone = Plain;
    QString text;
    QString file; ///< that has just been written, and is offered for opening

    bool operator==(const Notice&) const = default;
};

inline Notice noticeOf(const Report& report) {
    switch (report.outcome.status) {
    case Status::Solved: return {Notice::Success, report.verdict()};
    case Status::Unsolvable: return {Notice::Error, report.verdict()};
    case Status::Stopped: break;
    }
    return {Notice::Warning, report.verdict()};
}

inline Notice noticeOf(const judge::Judgement& judgement) {
    return {judgement.isRight() ? Notice::Success : Notice::Error, judgement.sentence()};
}

/// The command line's messages start in lower case and have no full stop.
inline Notice noticeOf(const Diagnostic& error) {
    const QString text = error.forWindow();
    return {Notice::Warning, text.left(1).toUpper() + text.mid(1)};
}

struct Drawing {
    bool operator==(const Drawing&) const = default;
};

struct Playing {
    bool operator==(const Playing&) const = default;
};

struct Watching {
    enum class Shown { Search, Answer };

    Shown shown = Shown::Search;
    PuzzlePtr restOfGame; ///< what is searched, where that is not the drawing

    bool operator==(const Watching&) const = default;
};

/// Looking at the user's own program.
struct Examining {
    PuzzlePtr puzzle;        ///< that it is shown on, if any
    bool isFollowed = false; ///< its search is there to be watched

    bool operator==(const Examining&) const = default;
};

/// What the user is doing with one kind of puzzle.
using Activity = std::variant<Drawing, Playing, Watching, Examining>;

/// The activities as the window names them, in the same order.
enum class Mode { Draw, Play, Watch, Program };

inline Mode modeOf(const Activity& activity) {
    return static_cast<Mode>(activity.index());
}

/// All that the window shows, apart from what moves with each scene. Views follow it and never change it:
/// they ask the Workspace, which then gives them the next one.
struct WindowState {
    const Kind* kind = nullptr;
    Activity activity;
    PuzzlePtr drawing;
    PuzzlePtr subject; ///< see Workspace::puzzle()
    Settings settings;
    bool hasLesson = false;
    bool hasStops = false;
    bool presenting = false;
    QString name; ///< of what Save saves
    bool modified = false;
    Notice notice;
    CommandSet barred;

    [[nodiscard]] Mode mode() const { return modeOf(activity); }
    /// Whether a tree and a timeline stand beside the board.
    [[nodiscard]] bool showsSearch() const {
        const auto* examining = std::get_if<Examining>(&activity);
        return examining != nullptr ? examining->isFollowed : mode() == Mode::Watch;
    }
    [[nodiscard]] bool presentsLesson() const { return presenting && hasStops; }
    [[nodiscard]] bool allows(Command command) const { return !barred.has(command); }
    bool operator==(const WindowState&) const = default;
};

class Workspace;

/// What follows from a workspace's activity, document and sessions.
WindowState stateOf(const Workspace& workspace);

} // namespace huisu
