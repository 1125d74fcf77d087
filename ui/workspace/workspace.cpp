#include "ui/workspace/workspace.h"

#include "core/catalogue/catalogue.h"
#include "ui/board/language.h"
#include "ui/catalogue/catalogue.h"
#include "ui/play/play_panel.h"
#include "ui/playback/player.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/workspace/stage.h"

#include <QBoxLayout>
#include <QToolButton>

namespace huisu {

namespace {

QWidget* editToolsFor(Editor& editor, const Actions& actions) {
    auto* column = new QWidget;
    auto* buttons = new QHBoxLayout;
    for (const Command command :
         {Command::Clear, Command::Generate, Command::Paste, Command::Open, Command::Save})
        buttons->addWidget(buttonFor(actions[command], column));
    buttons->setSpacing(0);
    auto* layout = new QVBoxLayout(column);
    layout->addWidget(editor.createTools(column), 1);
    layout->addLayout(buttons);
    return column;
}

std::size_t indexOf(const Kind& kind) {
    return std::ranges::find(allKinds(), &kind) - allKinds().begin();
}

} // namespace

Workspace::Workspace(Stage& stage, const Actions& actions)
    : stage_(stage), actions_(actions), watchBoard_(new BoardView), player_(new Player(watchBoard_)) {
    watchBoard_->setObjectName("watchBoard");
    stage.add(watchBoard_, nullptr);
    for (const Kind* kind : allKinds())
        desks_.push_back(makeDesk(*kind));
    connectCommands();
    connectSearch();
    connectPlay();
    startOver();
    keepTranslated(&stage, [this] { retell(); });
}

Workspace::Desk Workspace::makeDesk(const Kind& kind) {
    const PuzzleUi& ui = uiOf(kind);
    const Desk made{new Document(kind, this), ui.createEditor(nullptr), ui.createPlayBoard(nullptr)};
    made.editor->setObjectName(kind.id() + "Editor");
    made.editor->setPainter(ui.painter);
    made.playBoard->setObjectName(kind.id() + "PlayBoard");
    made.playBoard->setPainter(ui.painter);
    stage_.add(made.editor, editToolsFor(*made.editor, actions_));
    stage_.add(made.playBoard, new PlayPanel(session_, actions_, made.playBoard->createTools(nullptr)));

    connect(made.editor, &Editor::edited, made.document, &Document::edit);
    connect(made.playBoard, &PlayBoard::moved, &session_, &PlaySession::move);
    connect(made.document, &Document::puzzleChanged, this, [this, index = desks_.size()] {
        current_ = index;
        startOver();
    });
    connect(made.document, &Document::searchChanged, this, [this] {
        if (player_->puzzle())
            player_->load(puzzle(), settings());
        emit changed();
    });
    connect(made.document, &Document::changed, this, &Workspace::refresh);
    return made;
}

void Workspace::connectCommands() {
    actions_.on(Command::EditMode, this, [this] { setMode(Mode::Edit); });
    actions_.on(Command::PlayMode, this, [this] { setMode(Mode::Play); });
    actions_.on(Command::WatchMode, this, [this] { setMode(Mode::Watch); });
    actions_.on(Command::Undo, this,
                [this] { mode_ == Mode::Play ? session_.undo() : document().undoStack().undo(); });
    actions_.on(Command::Redo, this,
                [this] { mode_ == Mode::Play ? session_.redo() : document().undoStack().redo(); });
    actions_.on(Command::Clear, this,
                [this] { document().edit(document().kind().cleared(*document().puzzle())); });
    actions_.on(Command::Solve, this, [this] { solve(); });
    actions_.on(Command::Stop, this, [this] { answer_.stop(); });
    for (const Command command : {Command::EditMode, Command::PlayMode, Command::WatchMode})
        actions_[command]->setCheckable(true);
}

void Workspace::connectSearch() {
    connect(player_, &Player::stepped, this, [this](const Snapshot& snapshot) {
        if (!restOfGame_)
            document().setPosition(Position{snapshot.path, snapshot.step.kind});
        say(snapshot.scene.sentence);
    });
    connect(player_, &Player::stateChanged, this, [this] {
        // What was proved stays; what was only the best so far gives way.
        const bool proved = answer_.report() && answer_.report()->outcome.status != Status::Stopped;
        if (const auto report = player_->report(); report && !proved)
            answer_.adopt(*report);
        else if (player_->isRunning() && !proved)
            answer_.clear();
        refresh();
    });
    connect(&answer_, &Answer::changed, this, &Workspace::refresh);
}

void Workspace::connectPlay() {
    actions_.on(Command::Hint, this, [this] { session_.hint(); });
    actions_.on(Command::Restart, this, [this] { session_.restart(); });
    actions_.on(Command::BackToWinnable, this, [this] { session_.backToWinnable(); });
    actions_.on(Command::WatchFromHere, this, [this] {
        restOfGame_ = session_.game()->rest();
        answer_.clear();
        watch();
        player_->play();
    });
    connect(&session_, &PlaySession::gameChanged, this,
            [this](const GamePtr& game) { desk().playBoard->setGame(game); });
    connect(&session_, &PlaySession::sceneChosen, this, [this](const Scene& scene, bool animated) {
        animated ? desk().playBoard->playScene(scene) : desk().playBoard->showScene(scene);
        say(scene.sentence);
    });
    connect(&session_, &PlaySession::changed, this, &Workspace::refresh);
}

Document& Workspace::documentOf(const Kind& kind) const {
    return *desks_[indexOf(kind)].document;
}

std::vector<Document*> Workspace::documents() const {
    std::vector<Document*> all;
    std::ranges::transform(desks_, std::back_inserter(all), &Desk::document);
    return all;
}

Settings Workspace::settings() const {
    return {document().lesson().techniques, document().lesson().counting, memoryCap_};
}

void Workspace::selectKind(const Kind& kind) {
    if (std::exchange(current_, indexOf(kind)) != indexOf(kind))
        startOver();
    else
        emit changed();
}

/// Drops all that belonged to the puzzle before.
void Workspace::startOver() {
    restOfGame_.reset();
    session_.start(nullptr);
    player_->unload();
    answer_.clear();
    desk().editor->setPuzzle(puzzle());
    setMode(document().lesson().position && puzzle()->isSearchable() ? Mode::Watch : Mode::Edit);
}

void Workspace::setMode(Mode mode) {
    if (mode == Mode::Watch)
        return watch();
    if (std::exchange(restOfGame_, nullptr))
        answer_.clear();
    if (answer_.isSolving())
        answer_.clear();
    player_->unload();
    document().setPosition(std::nullopt);
    enter(puzzle()->isSearchable() ? mode : Mode::Edit);
    if (mode_ == Mode::Play && !session_.game())
        session_.start(puzzle()->play());
    retell();
}

void Workspace::replacePuzzle(const PuzzlePtr& puzzle) {
    documentOf(puzzle->kind()).edit(puzzle);
}

void Workspace::watch() {
    if (!puzzle()->isSearchable())
        return refresh();
    enter(Mode::Watch);
    if (!player_->puzzle())
        player_->load(puzzle(), settings(), document().lesson().position.value_or(Position()));
}

void Workspace::solve() {
    if (!puzzle()->isSearchable())
        return;
    player_->unload();
    document().setPosition(std::nullopt);
    showOnWatchBoard(puzzle()->scene());
    answer_.solve(puzzle(), memoryCap_);
}

void Workspace::showAnswerScene(const Scene& scene, int milliseconds) {
    player_->pause();
    showOnWatchBoard(scene);
    if (milliseconds > 0)
        watchBoard_->playScene(scene, milliseconds);
}

void Workspace::showOnWatchBoard(const Scene& scene) {
    enter(Mode::Watch);
    watchBoard_->setPainter(painterOf(*puzzle()));
    watchBoard_->showScene(scene);
    say(scene.sentence);
}

void Workspace::setMemoryCap(std::size_t bytes) {
    memoryCap_ = bytes;
    if (player_->puzzle())
        player_->load(puzzle(), settings(), document().lesson().position.value_or(Position()));
}

void Workspace::notify(const Notice& notice) {
    stage_.banner()->setNotice(notice);
}

void Workspace::enter(Mode mode) {
    const std::array<BoardView*, 3> boards{desk().editor, desk().playBoard, watchBoard_};
    const bool stays = mode == Mode::Watch && stage_.board() == watchBoard_ && player_->puzzle();
    mode_ = mode;
    stage_.raiseBoard(boards[static_cast<std::size_t>(mode)]);
    refresh();
    if (!stays)
        emit changed();
}

void Workspace::say(const QString& sentence) {
    if (std::exchange(sentence_, sentence) != sentence)
        emit sentenceChanged(sentence);
}

/// Says again what is on the stage, in the current language.
void Workspace::retell() {
    refresh();
    if (player_->puzzle())
        player_->refresh();
    else
        say((mode_ == Mode::Play ? session_.game()->scene() : puzzle()->scene()).sentence);
}

void Workspace::refresh() {
    const bool playing = mode_ == Mode::Play && session_.game();
    const bool searchable = puzzle()->isSearchable();
    const bool midGame = playing && session_.game()->standing() == Game::Standing::Playing;
    actions_[Command::EditMode]->setChecked(mode_ == Mode::Edit);
    actions_[Command::PlayMode]->setChecked(mode_ == Mode::Play);
    actions_[Command::WatchMode]->setChecked(mode_ == Mode::Watch);
    actions_.enable({Command::Undo}, playing ? session_.canUndo() : document().undoStack().canUndo());
    actions_.enable({Command::Redo}, playing ? session_.canRedo() : document().undoStack().canRedo());
    actions_.enable({Command::Restart, Command::BackToWinnable}, playing && session_.canUndo());
    actions_.enable({Command::Hint}, midGame);
    actions_.enable({Command::WatchFromHere}, midGame && session_.game()->rest()->isSearchable());
    actions_.enable({Command::PlayMode, Command::WatchMode, Command::Solve, Command::Export, Command::Print,
                     Command::Compare, Command::Race, Command::CheckAnswer},
                    searchable);
    actions_.enable({Command::Run, Command::Forward, Command::Back, Command::First, Command::Last,
                     Command::Over, Command::Out, Command::NextCut, Command::NextSolution, Command::GoToStep},
                    searchable && !playing);
    actions_.enable({Command::Stop}, answer_.isSolving() || (player_->puzzle() && !player_->report()));
    actions_.enable({Command::Bookmark}, player_->puzzle() && !restOfGame_);
    actions_.enable({Command::CopyAnswer}, answer_.report().has_value());
    notify(currentNotice());
}

Notice Workspace::currentNotice() const {
    if (mode_ == Mode::Play)
        return session_.ending().value_or(Notice{Notice::Plain, document().caption()});
    if (answer_.isSolving())
        return {Notice::Plain, tr("Solving with the fast techniques…")};
    if (const auto report = player_->report() ? player_->report() : answer_.report();
        report && mode_ == Mode::Watch)
        return noticeOf(*report);
    if (restOfGame_)
        return {Notice::Plain, tr("Searching from your position in the game.")};
    QStringList messages;
    for (const Problem& problem : puzzle()->problems())
        messages << problem.message;
    if (!messages.isEmpty())
        return {Notice::Warning, messages.join(' ')};
    return {Notice::Plain, document().caption()};
}

} // namespace huisu

#include "moc_workspace.cpp"
