#include "ui/widgets/actions.h"

#include "ui/widgets/appearance.h"
#include "ui/widgets/controls.h"

#include <QActionGroup>
#include <QWidget>

namespace huisu {

namespace {

struct CommandSpec {
    Command command;
    const char* name;
    const char* icon;
    const char* keys;
    const char* text;
};

// clang-format off
constexpr CommandSpec kCommandSpecs[] = {
    {Command::Open, "open", "open", "Ctrl+O", QT_TRANSLATE_NOOP("huisu::Actions", "Open…")},
    {Command::Examples, "examples", "gallery", "Ctrl+L", QT_TRANSLATE_NOOP("huisu::Actions", "Examples…")},
    {Command::Save, "save", "save", "Ctrl+S", QT_TRANSLATE_NOOP("huisu::Actions", "Save")},
    {Command::SaveAs, "saveAs", "", "Ctrl+Shift+S", QT_TRANSLATE_NOOP("huisu::Actions", "Save as…")},
    {Command::Export, "export", "export", "Ctrl+E", QT_TRANSLATE_NOOP("huisu::Actions", "Export…")},
    {Command::Print, "print", "", "Ctrl+P", QT_TRANSLATE_NOOP("huisu::Actions", "Print…")},
    {Command::Quit, "quit", "", "Ctrl+Q", QT_TRANSLATE_NOOP("huisu::Actions", "Quit")},
    {Command::Undo, "undo", "undo", "Ctrl+Z", QT_TRANSLATE_NOOP("huisu::Actions", "Undo")},
    {Command::Redo, "redo", "redo", "Ctrl+Shift+Z; Ctrl+Y", QT_TRANSLATE_NOOP("huisu::Actions", "Redo")},
    {Command::Clear, "clear", "clear", "Ctrl+N", QT_TRANSLATE_NOOP("huisu::Actions", "Clear the board")},
    {Command::Paste, "paste", "paste", "Ctrl+V", QT_TRANSLATE_NOOP("huisu::Actions", "Paste a puzzle")},
    {Command::CopyPuzzle, "copyPuzzle", "", "Ctrl+C", QT_TRANSLATE_NOOP("huisu::Actions", "Copy the puzzle")},
    {Command::CopyAnswer, "copyAnswer", "", "Ctrl+Shift+C", QT_TRANSLATE_NOOP("huisu::Actions", "Copy the answer")},
    {Command::CopyPicture, "copyPicture", "", "Ctrl+Alt+C", QT_TRANSLATE_NOOP("huisu::Actions", "Copy the picture")},
    {Command::DrawMode, "drawMode", "edit", "F2", QT_TRANSLATE_NOOP("huisu::Actions", "Draw")},
    {Command::PlayMode, "playMode", "hand", "F3", QT_TRANSLATE_NOOP("huisu::Actions", "Try it")},
    {Command::WatchMode, "watchMode", "watch", "F4", QT_TRANSLATE_NOOP("huisu::Actions", "Watch")},
    {Command::ProgramMode, "programMode", "code", "Ctrl+T", QT_TRANSLATE_NOOP("huisu::Actions", "My program")},
    {Command::Generate, "generate", "dice", "Ctrl+Shift+N", QT_TRANSLATE_NOOP("huisu::Actions", "New random puzzle…")},
    {Command::Hint, "hint", "hint", "Ctrl+H", QT_TRANSLATE_NOOP("huisu::Actions", "Hint")},
    {Command::Restart, "restart", "restart", "Ctrl+Shift+R", QT_TRANSLATE_NOOP("huisu::Actions", "Restart")},
    {Command::BackToWinnable, "backToWinnable", "first", "Ctrl+Shift+H", QT_TRANSLATE_NOOP("huisu::Actions", "Undo my mistake")},
    {Command::WatchFromHere, "watchFromHere", "watch", "Shift+F4", QT_TRANSLATE_NOOP("huisu::Actions", "Watch from here")},
    {Command::NextPuzzle, "nextPuzzle", "", "", QT_TRANSLATE_NOOP("huisu::Actions", "Next example")},
    {Command::Solve, "solve", "solve", "F9; Ctrl+Return", QT_TRANSLATE_NOOP("huisu::Actions", "Solve")},
    {Command::Replay, "replay", "restart", "Ctrl+R", QT_TRANSLATE_NOOP("huisu::Actions", "Replay the answer")},
    {Command::Run, "run", "play", "F5", QT_TRANSLATE_NOOP("huisu::Actions", "Run")},
    {Command::Stop, "stop", "stop", "Shift+F5; Ctrl+.", QT_TRANSLATE_NOOP("huisu::Actions", "Stop")},
    {Command::Forward, "forward", "forward", "PgDown", QT_TRANSLATE_NOOP("huisu::Actions", "Step forward")},
    {Command::Back, "back", "back", "PgUp", QT_TRANSLATE_NOOP("huisu::Actions", "Step back")},
    {Command::Why, "why", "info", "Ctrl+I", QT_TRANSLATE_NOOP("huisu::Actions", "Why?")},
    {Command::Over, "over", "", "F8", QT_TRANSLATE_NOOP("huisu::Actions", "Step over this branch")},
    {Command::Out, "out", "", "Shift+F8", QT_TRANSLATE_NOOP("huisu::Actions", "Step out of this branch")},
    {Command::NextCut, "nextCut", "cut", "F6", QT_TRANSLATE_NOOP("huisu::Actions", "Run to the next dead end or pruning")},
    {Command::NextSolution, "nextSolution", "star", "F7", QT_TRANSLATE_NOOP("huisu::Actions", "Run to the next solution")},
    {Command::First, "first", "first", "Ctrl+Home", QT_TRANSLATE_NOOP("huisu::Actions", "Go to the start")},
    {Command::Last, "last", "last", "Ctrl+End", QT_TRANSLATE_NOOP("huisu::Actions", "Run to the end")},
    {Command::GoToStep, "goToStep", "", "Ctrl+G", QT_TRANSLATE_NOOP("huisu::Actions", "Go to step…")},
    {Command::Faster, "faster", "", "Ctrl+]", QT_TRANSLATE_NOOP("huisu::Actions", "Faster")},
    {Command::Slower, "slower", "", "Ctrl+[", QT_TRANSLATE_NOOP("huisu::Actions", "Slower")},
    {Command::MemoryCap, "memoryCap", "", "", QT_TRANSLATE_NOOP("huisu::Actions", "Memory cap…")},
    {Command::Course, "course", "", "Shift+F1", QT_TRANSLATE_NOOP("huisu::Actions", "Course")},
    {Command::AddStop, "addStop", "bookmark", "Ctrl+B", QT_TRANSLATE_NOOP("huisu::Actions", "Add to lesson")},
    {Command::NextStop, "nextStop", "", "PgDown", QT_TRANSLATE_NOOP("huisu::Actions", "Next stop")},
    {Command::PreviousStop, "previousStop", "", "PgUp", QT_TRANSLATE_NOOP("huisu::Actions", "Previous stop")},
    {Command::HandOut, "handOut", "export", "", QT_TRANSLATE_NOOP("huisu::Actions", "Hand out…")},
    {Command::CloseLesson, "closeLesson", "close", "", QT_TRANSLATE_NOOP("huisu::Actions", "Close the lesson")},
    {Command::Present, "present", "fit", "F11", QT_TRANSLATE_NOOP("huisu::Actions", "Present")},
    {Command::DarkTheme, "darkTheme", "", "Ctrl+D", QT_TRANSLATE_NOOP("huisu::Actions", "Dark theme")},
    {Command::ReducedMotion, "reducedMotion", "", "", QT_TRANSLATE_NOOP("huisu::Actions", "Reduce motion")},
    {Command::Compare, "compare", "compare", "Ctrl+K", QT_TRANSLATE_NOOP("huisu::Actions", "Compare techniques…")},
    {Command::Race, "race", "", "Ctrl+Shift+K", QT_TRANSLATE_NOOP("huisu::Actions", "Race two searches…")},
    {Command::CheckAnswer, "checkAnswer", "success", "Ctrl+J", QT_TRANSLATE_NOOP("huisu::Actions", "Check an answer…")},
    {Command::Rules, "rules", "info", "F1", QT_TRANSLATE_NOOP("huisu::Actions", "Rules of this puzzle")},
    {Command::Shortcuts, "shortcuts", "", "Ctrl+/", QT_TRANSLATE_NOOP("huisu::Actions", "Keyboard shortcuts")},
    {Command::About, "about", "", "", QT_TRANSLATE_NOOP("huisu::Actions", "About Huisu")},
};
// clang-format on

/// In the order of Mode.
constexpr std::array kModeCommands{Command::DrawMode, Command::PlayMode, Command::WatchMode,
                                   Command::ProgramMode};

} // namespace

Actions::Actions(QWidget* window) : QObject(window), actions_(std::ssize(kCommandSpecs)) {
    for (const CommandSpec& spec : kCommandSpecs) {
        auto* action = new QAction(this);
        action->setObjectName(spec.name);
        action->setShortcuts(QKeySequence::listFromString(spec.keys));
        if (*spec.icon != '\0')
            action->setIcon(iconNamed(spec.icon));
        // Connected first, so that it comes before whoever carries the command out.
        connect(action, &QAction::triggered, this, [this, window, command = spec.command] {
            commitTypedNumber(window);
            emit triggered(command);
        });
        actions_[static_cast<qsizetype>(spec.command)] = action;
    }
    auto* modes = new QActionGroup(this);
    for (const Command command : kModeCommands)
        modes->addAction((*this)[command])->setCheckable(true);
    // On the window itself, the keys also work while the menus are hidden.
    window->addActions(actions_);
    keepTranslated(window, [this] {
        for (const CommandSpec& spec : kCommandSpecs)
            labelAction((*this)[spec.command], tr(spec.text));
    });
}

void Actions::showState(const WindowState& state) const {
    for (const CommandSpec& spec : kCommandSpecs)
        (*this)[spec.command]->setEnabled(state.allows(spec.command));
    // A clicker has only these two keys. They go from stop to stop while there are any.
    for (const auto& [ofStop, ofStep] :
         {std::pair(Command::NextStop, Command::Forward), std::pair(Command::PreviousStop, Command::Back)})
        (*this)[ofStep]->setShortcut(state.hasStops ? QKeySequence() : (*this)[ofStop]->shortcut());
    (*this)[kModeCommands[static_cast<std::size_t>(state.mode())]]->setChecked(true);
}

void labelAction(QAction* action, const QString& text) {
    const QString bare = QString(text).remove(u'…');
    const QString key = action->shortcut().toString(QKeySequence::NativeText);
    action->setText(text);
    action->setIconText(bare);
    action->setToolTip(key.isEmpty() ? bare : QString("%1 (%2)").arg(bare, key));
}

} // namespace huisu

#include "moc_actions.cpp"
