#include "ui/workspace/workspace.h"

#include "core/catalogue/catalogue.h"
#include "ui/board/language.h"
#include "ui/catalogue/catalogue.h"
#include "ui/play/play_panel.h"
#include "ui/playback/player.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/workspace/stage.h"
#include "ui/workspace/status.h"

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
    keepTranslated(&stage, [this] {
        for (const Desk& each : desks_)
            each.session->forgetAdvice();
        retell();
    });
}

Workspace::Desk Workspace::makeDesk(const Kind& kind) {
    const PuzzleUi& ui = uiOf(kind);
    const Desk made{new Document(kind, this), ui.createEditor(nullptr), ui.createPlayBoard(nullptr),
                    new PlaySession(this)};
    made.editor->setObjectName(kind.id() + "Editor");
    made.playBoard->setObjectName(kind.id() + "PlayBoard");
    stage_.add(made.editor, editToolsFor(*made.editor, actions_));
    stage_.add(made.playBoard, new PlayPanel(*made.session, actions_, made.playBoard->createTools(nullptr)));

    connect(made.editor, &Editor::edited, made.document, &Document::edit);
    connectGame(made);
    connect(made.document, &Document::puzzleChanged, this, [this, index = desks_.size()] {
        current_ = index;
        session().start(nullptr);
        desks_[index].leftInPlay = false;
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
                [this] { mode_ == Mode::Play ? session().undo() : document().undoStack().undo(); });
    actions_.on(Command::Redo, this,
                [this] { mode_ == Mode::Play ? session().redo() : document().undoStack().redo(); });
    actions_.on(Command::Clear, this,
                [this] { document().edit(document().kind().cleared(*document().puzzle())); });
    actions_.on(Command::Solve, this, [this] { solve(); });
    actions_.on(Command::Stop, this, [this] { answer_.stop(); });
    for (const Command command : {Command::EditMode, Command::PlayMode, Command::WatchMode})
        actions_[command]->setCheckable(true);
}

void Workspace::connectSearch() {
    connect(player_, &Player::stepped, this, [this](const Snapshot& snapshot) {
        showsAnswer_ = false;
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
    actions_.on(Command::Hint, this, [this] { session().hint(); });
    actions_.on(Command::Restart, this, [this] { session().restart(); });
    actions_.on(Command::BackToWinnable, this, [this] { session().backToWinnable(); });
    actions_.on(Command::WatchFromHere, this, [this] {
        watch();
        player_->play();
    });
}

void Workspace::connectGame(const Desk& made) {
    PlayBoard* board = made.playBoard;
    connect(board, &PlayBoard::moved, made.session, &PlaySession::move);
    connect(made.session, &PlaySession::gameChanged, board, &PlayBoard::setGame);
    connect(made.session, &PlaySession::sceneChosen, this, [this, board](const Scene& scene, bool animated) {
        animated ? board->playScene(scene) : board->showScene(scene);
        if (stage_.board() == board)
            say(scene.sentence);
    });
    connect(made.session, &PlaySession::changed, this, [this, board] {
        if (stage_.board() == board)
            refresh();
    });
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
    commitTypedNumber(stage_.window());
    if (current_ == indexOf(kind)) {
        emit changed();
        return;
    }
    desks_[current_].leftInPlay = mode_ == Mode::Play || restOfGame_;
    current_ = indexOf(kind);
    startOver();
}

/// Drops the search and the answer of the puzzle before.
void Workspace::startOver() {
    restOfGame_.reset();
    mode_ = Mode::Edit;
    leaveSearch();
    answer_.clear();
    desk().editor->setPuzzle(puzzle());
    if (document().lesson().position && puzzle()->isSearchable())
        loadSearch();
    else
        setMode(desk().leftInPlay ? Mode::Play : Mode::Edit);
}

void Workspace::setMode(Mode mode) {
    if (mode == Mode::Watch)
        return watch();
    leaveSearch();
    document().setPosition(std::nullopt);
    enter(puzzle()->isSearchable() ? mode : Mode::Edit);
    if (mode_ == Mode::Play && !session().game())
        session().start(puzzle()->play());
    retell();
}

/// Only a finished answer to the document's own puzzle stays.
void Workspace::leaveSearch() {
    if (std::exchange(restOfGame_, nullptr) || answer_.isSolving())
        answer_.clear();
    showsAnswer_ = false;
    player_->unload();
}

void Workspace::replacePuzzle(const PuzzlePtr& puzzle) {
    documentOf(puzzle->kind()).edit(puzzle);
}

/// Makes a game that is being played the thing to search. False where there is nothing to search.
bool Workspace::takeUpGame() {
    if (mode_ != Mode::Play)
        return puzzle()->isSearchable();
    const PuzzlePtr rest = session().toSearch();
    if (!rest->isSearchable())
        return false;
    restOfGame_ = rest;
    answer_.clear();
    return true;
}

void Workspace::watch() {
    takeUpGame() ? loadSearch() : refresh();
}

void Workspace::watchAt(const Position& position) {
    if (restOfGame_)
        leaveSearch();
    if (!puzzle()->isSearchable())
        return;
    loadSearch();
    player_->go(toPosition(position));
}

void Workspace::loadSearch() {
    enter(Mode::Watch);
    if (!player_->puzzle())
        player_->load(puzzle(), settings(), document().lesson().position.value_or(Position()));
}

void Workspace::solve() {
    if (!takeUpGame())
        return;
    showsAnswer_ = false;
    player_->unload();
    document().setPosition(std::nullopt);
    showOnWatchBoard(puzzle()->scene());
    answer_.solve(puzzle(), memoryCap_);
}

void Workspace::showAnswerScene(const Scene& scene, int milliseconds) {
    player_->pause();
    showsAnswer_ = true;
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
    for (const Desk& each : desks_)
        each.session->setMemoryCap(bytes);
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
    if (showsAnswer_)
        emit answerSceneNeeded();
    else if (player_->puzzle())
        player_->refresh();
    else
        say((mode_ == Mode::Play ? session().scene() : puzzle()->scene()).sentence);
}

void Workspace::refresh() {
    updateCommands(*this, actions_);
    notify(noticeOf(*this));
}

} // namespace huisu

#include "moc_workspace.cpp"
