#include "ui/workspace/status.h"

#include "ui/playback/player.h"
#include "ui/widgets/actions.h"
#include "ui/workspace/workspace.h"

namespace huisu {

void updateCommands(const Workspace& workspace, const Actions& actions) {
    const Mode mode = workspace.mode();
    const PlaySession& session = workspace.session();
    const Player& player = workspace.player();
    const QUndoStack& edits = workspace.document().undoStack();
    const bool playing = mode == Mode::Play && session.game();
    const bool searchable = workspace.puzzle()->isSearchable();
    const bool midGame = playing && session.game()->standing() == Game::Standing::Playing;
    actions[Command::EditMode]->setChecked(mode == Mode::Edit);
    actions[Command::PlayMode]->setChecked(mode == Mode::Play);
    actions[Command::WatchMode]->setChecked(mode == Mode::Watch);
    actions.enable({Command::Undo}, playing ? session.canUndo() : edits.canUndo());
    actions.enable({Command::Redo}, playing ? session.canRedo() : edits.canRedo());
    actions.enable({Command::Restart, Command::BackToWinnable}, playing && session.canUndo());
    actions.enable({Command::Hint}, midGame);
    const bool maySearch = playing ? session.toSearch()->isSearchable() : searchable;
    actions.enable({Command::WatchFromHere}, midGame && maySearch);
    actions.enable({Command::WatchMode, Command::Solve}, maySearch);
    actions.enable({Command::PlayMode, Command::Export, Command::Print, Command::Compare, Command::Race,
                    Command::CheckAnswer},
                   searchable);
    actions.enable({Command::Run, Command::Forward, Command::Back, Command::First, Command::Last,
                    Command::Over, Command::Out, Command::NextCut, Command::NextSolution, Command::GoToStep},
                   searchable && !playing);
    actions.enable({Command::Stop}, workspace.answer().isSolving() || (player.puzzle() && !player.report()));
    actions.enable({Command::Bookmark}, player.puzzle() && !workspace.showsRestOfGame());
    actions.enable({Command::CopyAnswer}, workspace.answer().report().has_value());
}

Notice noticeOf(const Workspace& workspace) {
    const Answer& answer = workspace.answer();
    const Player& player = workspace.player();
    if (workspace.mode() == Mode::Play)
        return workspace.session().ending().value_or(Notice{Notice::Plain, workspace.document().caption()});
    if (answer.isSolving())
        return {Notice::Plain, Workspace::tr("Solving with the fast techniques…")};
    if (const auto report = player.report() ? player.report() : answer.report();
        report && workspace.mode() == Mode::Watch)
        return noticeOf(*report);
    if (workspace.showsRestOfGame())
        return {Notice::Plain, Workspace::tr("Searching from your position in the game.")};
    QStringList messages;
    for (const Problem& problem : workspace.puzzle()->problems())
        messages << problem.message;
    if (!messages.isEmpty())
        return {Notice::Warning, messages.join(' ')};
    return {Notice::Plain, workspace.document().caption()};
}

} // namespace huisu
