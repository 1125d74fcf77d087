#include "core/workspace/state.h"

#include "core/contract/phrases.h"
#include "core/language/tr.h"
#include "core/workspace/workspace.h"

namespace huisu {

namespace {

CommandSet barredIn(const Workspace& workspace) {
    using enum Command;
    const PlaySession& play = workspace.playSession();
    const WatchSession& watch = workspace.watchSession();
    const AnswerSession& answer = workspace.answerSession();
    const LessonSession& lesson = workspace.lessonSession();
    const bool playing = workspace.mode() == Mode::Play;
    const bool searchable = workspace.puzzle()->isSearchable();
    const bool examining = workspace.mode() == Mode::Program;
    const bool mayLeave = examining ? workspace.document().puzzle()->isSearchable() : searchable;
    const bool maySearch = playing ? play.toSearch()->isSearchable() : mayLeave;

    CommandSet barred;
    const auto require = [&](bool condition, CommandSet commands) {
        if (!condition)
            barred.add(commands);
    };
    const QUndoStack* undone = workspace.editsFor(Undo);
    const QUndoStack* redone = workspace.editsFor(Redo);
    require(undone != nullptr ? undone->canUndo() : play.canUndo(), {Undo});
    require(redone != nullptr ? redone->canRedo() : play.canRedo(), {Redo});
    require(playing && play.canUndo(), {Restart, BackToWinnable});
    require(playing && play.isMidGame(), {Hint, WatchFromHere});
    require(maySearch, {WatchMode, Solve, WatchFromHere});
    require(mayLeave, {PlayMode});
    require(searchable, {Export, Print, Compare, Race, CheckAnswer});
    require(!lesson.awaitsAnswer() && (examining ? watch.puzzle() != nullptr : searchable && !playing),
            {Run, Forward, Back, First, Last, Over, Out, NextCut, NextSolution, GoToStep});
    require(answer.isSolving() || play.isThinking() || (watch.puzzle() && !watch.report()) ||
                (examining && workspace.programSession().isBusy()),
            {Stop});
    require(searchable && !workspace.restOfGame() && !examining && !workspace.isPresenting(), {AddStop});
    require(lesson.current().value_or(-1) + (workspace.isPresenting() ? 0 : 1) < lesson.stopCount() &&
                lesson.stopCount() > 0,
            {NextStop});
    require(lesson.stopCount() > 0, {HandOut});
    require(!lesson.awaitsAnswer(), {Solve, Stop});
    require(lesson.current() > 0, {PreviousStop});
    require(lesson.document().lesson().has_value(), {CloseLesson});
    require(!(workspace.isPresenting() && lesson.stopCount() > 0), {NextPuzzle});
    require(watch.hasReasons(), {Why});
    require(answer.report().has_value(), {CopyAnswer});
    require(!answer.solutions().empty(), {Replay});
    return barred;
}

Notice noticeInPlay(const Workspace& workspace) {
    switch (workspace.playSession().game()->standing()) {
    case Game::Standing::Won: return {Notice::Success, Tr::tr("You win!")};
    case Game::Standing::Lost: return {Notice::Error, Tr::tr("Not this time. Undo, or restart.")};
    case Game::Standing::Playing: break;
    }
    return {Notice::Plain, Tr::tr("Solve it yourself. Press Hint if you are stuck.")};
}

/// The verdict must not be taken for that of the whole level.
Notice noticeFromGame(const Report& report) {
    switch (report.outcome.status) {
    case Status::Solved:
        return {Notice::Success, joined(Tr::tr("Solved, from your position in the game."),
                                        report.settings.counting ? report.verdict() : QString())};
    case Status::Unsolvable:
        return {Notice::Error, Tr::tr("There is no way to win from your position in the game. To solve the "
                                      "whole puzzle, go to Draw and press Solve.")};
    case Status::Stopped: break;
    }
    return noticeOf(report);
}

Notice noticeIn(const Workspace& workspace) {
    const AnswerSession& answer = workspace.answerSession();
    const WatchSession& watch = workspace.watchSession();
    if (workspace.mode() == Mode::Play)
        return noticeInPlay(workspace);
    if (workspace.mode() == Mode::Program)
        return {};
    if (workspace.lessonSession().isLost())
        return {Notice::Warning, lostStopRemark()};
    if (answer.isSolving())
        return {Notice::Plain, Tr::tr("Solving with the fast techniques…")};
    const auto* watching = std::get_if<Watching>(&workspace.activity());
    const bool fromGame = workspace.restOfGame() && workspace.playSession().isMidGame();
    // A verdict is about what the board shows, and so goes when the search is rewound.
    if (const auto report = watching != nullptr && watching->shown == Watching::Shown::Answer
                                ? answer.report()
                                : watch.report();
        report && watching != nullptr)
        return fromGame ? noticeFromGame(*report) : noticeOf(*report);
    if (fromGame)
        return {Notice::Plain, Tr::tr("Searching from your position in the game.")};
    QStringList messages;
    for (const Problem& problem : workspace.puzzle()->problems())
        messages << problem.message;
    if (!messages.isEmpty())
        return {Notice::Warning, messages.join(' ')};
    if (watching != nullptr)
        return {};
    const QString invitation =
        Tr::tr("Press Space to watch the search, F9 to solve at once, or F3 to try it yourself.");
    return {Notice::Plain, (workspace.document().caption() + u'\n' + invitation).trimmed()};
}

} // namespace

WindowState stateOf(const Workspace& workspace) {
    const Document& document = workspace.document();
    return {.kind = &document.kind(),
            .activity = workspace.activity(),
            .drawing = document.puzzle(),
            .subject = workspace.puzzle(),
            .settings = workspace.settings(),
            .hasLesson = workspace.lessonSession().document().lesson().has_value(),
            .hasStops = workspace.lessonSession().stopCount() > 0,
            .presenting = workspace.isPresenting(),
            .name = workspace.work().name(),
            .modified = workspace.work().isModified(),
            .notice = noticeIn(workspace),
            .barred = barredIn(workspace)};
}

} // namespace huisu
