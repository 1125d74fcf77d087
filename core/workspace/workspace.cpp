#include "core/workspace/workspace.h"

#include "core/puzzles/puzzles.h"

namespace huisu {

using Shown = Watching::Shown;

Workspace::Workspace() {
    for (const Kind* kind : allKinds())
        connectDesk(*desks_.emplace_back(std::make_unique<Desk>(*kind)));
    connectSessions();
    resume(*desks_.front(), Drawing());
}

void Workspace::connectDesk(Desk& desk) {
    connect(&desk.document, &Document::puzzleChanged, this, [this, &desk] {
        lessonChangedLast_ = false;
        desk.play.start(nullptr);
        resume(desk, Drawing());
    });
    connect(&desk.document, &Document::searchChanged, this, &Workspace::reloadSearch);
    connect(&desk.document, &Document::changed, this, &Workspace::publish);
    connect(&desk.play, &PlaySession::gameChanged, this, [this] { lessonChangedLast_ = false; });
    connect(&desk.play, &PlaySession::changed, this, &Workspace::publish);
    connect(&desk.play, &PlaySession::failed, this, &Workspace::reportFailure);
    connect(&desk.play.animator(), &Animator::sceneChanged, this, &Workspace::say);
}

void Workspace::connectSessions() {
    connect(&animator_, &Animator::sceneChanged, this, &Workspace::say);
    connect(&watch_, &WatchSession::stepped, this, [this](const Snapshot& snapshot) {
        // Nothing else in the state changes with the step, and the notice must stay.
        if (WindowState now = state_; now.allows(Command::Why) != watch_.hasReasons()) {
            now.barred = stateOf(*this).barred;
            setState(std::move(now));
        }
        if (isExamining())
            return;
        if (const Activity search = Watching{Shown::Search, restOfGame()}; activity() != search)
            enter(*desk_, search);
        if (!restOfGame())
            document().setWaypoint(snapshot.place());
    });
    connect(&watch_, &WatchSession::stateChanged, this, [this] {
        if (isExamining())
            return publish();
        // What was proved stays; what was only the best so far gives way.
        const bool proved = answer_.report() && answer_.report()->outcome.status != Status::Stopped;
        if (const auto report = watch_.report(); report && !proved)
            answer_.adopt(*report);
        else if (watch_.isRunning() && !proved)
            answer_.clear();
        publish();
    });
    connect(&answer_, &AnswerSession::changed, this, &Workspace::publish);
    connect(&answer_, &AnswerSession::solved, this, [this] {
        if (!answer_.solutions().empty())
            showSolution(0);
    });
    connect(&program_, &ProgramSession::changed, this, &Workspace::publish);
    connect(&program_, &ProgramSession::shownChanged, this, [this] {
        if (isExamining())
            examine();
    });
    connect(&lesson_->document(), &LessonDocument::lessonChanged, this,
            [this] { lessonChangedLast_ = true; });
    connect(lesson_.get(), &LessonSession::changed, this, &Workspace::publish);
    connect(&watch_, &WatchSession::failed, this, &Workspace::reportFailure);
    connect(&answer_, &AnswerSession::failed, this, &Workspace::reportFailure);
}

Workspace::Desk& Workspace::deskOf(const Kind& kind) const {
    return *desks_[std::ranges::find(allKinds(), &kind) - allKinds().begin()];
}

std::vector<Document*> Workspace::documents() const {
    std::vector<Document*> all;
    std::ranges::transform(desks_, std::back_inserter(all), [](const auto& desk) { return &desk->document; });
    return all;
}

Work& Workspace::work() const {
    return lesson_->document().lesson() ? static_cast<Work&>(lesson_->document()) : document();
}

bool Workspace::isAtRisk(const Work& work) const {
    const auto* drawing = qobject_cast<const Document*>(&work);
    const std::optional<Lesson>& lesson = lesson_->document().lesson();
    const bool isHeld =
        drawing != nullptr && drawing->file().path.isEmpty() && lesson && lesson->holds(*drawing->puzzle());
    return work.isModified() && !isHeld;
}

QUndoStack* Workspace::editsFor(Command command) const {
    QUndoStack& ofLesson = lesson_->document().undoStack();
    const bool isLessonsTurn = lessonChangedLast_ || mode() == Mode::Watch;
    if (isLessonsTurn && !isPresenting_ &&
        (command == Command::Undo ? ofLesson.canUndo() : ofLesson.canRedo()))
        return &ofLesson;
    return mode() == Mode::Play ? nullptr : &document().undoStack();
}

PuzzlePtr Workspace::restOfGame() const {
    const auto* watching = std::get_if<Watching>(&activity());
    return watching != nullptr ? watching->restOfGame : nullptr;
}

bool Workspace::showsSolution() const {
    return activity() == Activity(Watching{Shown::Answer, restOfGame()}) && !answer_.solutions().empty();
}

PuzzlePtr Workspace::puzzle() const {
    const auto* examining = std::get_if<Examining>(&activity());
    const PuzzlePtr other = examining != nullptr ? examining->puzzle : restOfGame();
    return other ? other : document().puzzle();
}

Settings Workspace::settings() const {
    return {document().contents().techniques, document().contents().counting, memoryCap_};
}

const Scene& Workspace::scene() const {
    return (mode() == Mode::Play ? desk_->play.animator() : animator_).scene();
}

void Workspace::perform(Command command) {
    using enum Command;
    if (!state_.allows(command))
        return;
    QUndoStack* edits = editsFor(command);
    switch (command) {
    case DrawMode: return enter(*desk_, Drawing());
    case PlayMode: return enter(*desk_, Playing());
    case WatchMode: return watch();
    case ProgramMode: program_.followDrawing(); return examine();
    case Undo: return edits != nullptr ? edits->undo() : playSession().undo();
    case Redo: return edits != nullptr ? edits->redo() : playSession().redo();
    case Clear: return document().edit(document().kind().cleared(*document().puzzle()));
    case Hint: return playSession().hint();
    case Restart: return playSession().restart();
    case BackToWinnable: return playSession().backToWinnable();
    case Solve: return solve();
    case Replay: turnToAnswer(); return answer_.replay();
    case Stop: return stop();
    case AddStop: return lesson_->addStop();
    case NextStop: return lesson_->next();
    case PreviousStop: return lesson_->previous();
    case Present: return setPresenting(!isPresenting_);
    case GoToStep:
    case Why:
    case WatchFromHere:
    case Run:
    case Forward:
    case Back:
    case First:
    case Last:
    case Over:
    case Out:
    case NextCut:
    case NextSolution: return drive(command);
    default: return;
    }
}

void Workspace::drive(Command command) {
    using enum Command;
    if (showsSolution() && (command == Forward || command == Back))
        return answer_.stepBy(command == Forward ? 1 : -1);
    if (!isExamining())
        watch();
    switch (command) {
    case GoToStep: return;
    case Why: return watch_.toggleReasons();
    case Forward: return watch_.stepForward();
    case Back: return watch_.stepBack();
    case First: return watch_.go(toStep(0));
    case Last: return watch_.go(toEnd());
    case Over: return watch_.go(overSubtree(watch_.step()));
    case Out: return watch_.go(outOfSubtree(watch_.step()));
    case NextCut: return watch_.go(toNext(StepKind::Cut, watch_.step()));
    case NextSolution: return watch_.go(toNext(StepKind::Solution, watch_.step()));
    default: return watch_.isUnderWay() ? watch_.pause() : watch_.play();
    }
}

/// The one way in which the activity changes. It ends whatever the new one has no use for.
void Workspace::enter(Desk& desk, const Activity& activity) {
    const bool watching = modeOf(activity) == Mode::Watch;
    const bool playing = modeOf(activity) == Mode::Play;
    midChange_ = true;
    const bool wasExamining = desk_ != nullptr && isExamining();
    desk_ = &desk;
    desk.activity = activity;
    const bool isAnotherPuzzle = std::exchange(subject_, puzzle()) != puzzle();
    if (isAnotherPuzzle || !watching || wasExamining) {
        watch_.unload();
        animator_.show({});
    }
    // Only a finished answer outlasts its search.
    if (isAnotherPuzzle || (!watching && answer_.isSolving()))
        answer_.clear();
    if (!watching)
        desk.document.setWaypoint(std::nullopt);
    if (playing && !desk.play.game())
        desk.play.start(desk.document.puzzle()->play());
    for (const auto& each : desks_)
        each->play.setActive(playing && each.get() == &desk);
    midChange_ = false;
    publish();
    if (animator_.scene().phases.empty())
        animator_.show(puzzle()->scene());
    say();
}

/// A search goes on from where its document stood, and one that began in a game gives way to that game.
void Workspace::resume(Desk& desk, const Activity& left) {
    const auto* watching = std::get_if<Watching>(&left);
    if (desk.document.contents().waypoint && desk.document.puzzle()->isSearchable()) {
        enter(desk, Watching());
        loadSearch();
    } else if (modeOf(left) == Mode::Play || (watching != nullptr && watching->restOfGame)) {
        enter(desk, Playing());
    } else {
        enter(desk, Drawing());
    }
}

void Workspace::selectKind(const Kind& kind) {
    if (&kind != state_.kind)
        resume(deskOf(kind), deskOf(kind).activity);
}

void Workspace::open(const Contents& contents, const StoredFile& file) {
    documentOf(contents.puzzle->kind()).open(contents, contents.lesson ? StoredFile() : file);
    if (contents.lesson)
        lesson_->open(contents.lesson, file);
}

void Workspace::replacePuzzle(const PuzzlePtr& puzzle) {
    documentOf(puzzle->kind()).edit(puzzle);
}

/// From a game, a search takes on the rest of it.
Watching Workspace::toWatch(Shown shown) const {
    return {shown, state_.mode() == Mode::Play ? playSession().toSearch() : restOfGame()};
}

void Workspace::watch() {
    const Activity search = toWatch(Shown::Search);
    if (activity() != search) {
        enter(*desk_, search);
        watch_.refresh();
    }
    if (!watch_.puzzle())
        loadSearch();
}

void Workspace::watchAt(const Waypoint& waypoint) {
    if (!document().puzzle()->isSearchable())
        return;
    enter(*desk_, Watching());
    watch();
    watch_.go(toWaypoint(waypoint));
}

void Workspace::loadSearch() {
    watch_.load(puzzle(), settings(), document().contents().waypoint.value_or(Waypoint()));
}

void Workspace::reloadSearch() {
    if (watch_.puzzle() && !isExamining())
        loadSearch();
}

void Workspace::testProgram(const ProgramPlan& plan, bool showsDrawing) {
    program_.test(plan, document().kind(), showsDrawing);
    examine();
}

/// Opens the program's search where it goes wrong. Without a search, the board shows the fault of its output.
void Workspace::examine() {
    const TestRun* testRun = program_.shown();
    if (testRun == nullptr || !testRun->puzzle)
        return enter(*desk_, Examining());
    const std::shared_ptr<const trace::Followed> followed = testRun->followed();
    enter(deskOf(testRun->puzzle->kind()), Examining{testRun->puzzle, followed != nullptr});
    if (followed) {
        watch_.loadWith(testRun->puzzle, [followed] { return trace::searchOf(followed); });
        watch_.go(toStep(testRun->inspection->tellingStep()));
    } else if (testRun->inspection && !testRun->inspection->attempt.judgement.scenes.empty()) {
        animator_.show(testRun->inspection->attempt.judgement.scenes.back());
    }
}

void Workspace::solve() {
    enter(*desk_, toWatch(Shown::Answer));
    watch_.unload();
    document().setWaypoint(std::nullopt);
    animator_.show(puzzle()->scene());
    answer_.solve(puzzle(), memoryCap_);
}

void Workspace::turnToAnswer() {
    watch_.standAside();
    enter(*desk_, Watching{Shown::Answer, restOfGame()});
}

void Workspace::showSolution(int index) {
    turnToAnswer();
    answer_.showSolution(index);
}

void Workspace::showMove(int index) {
    turnToAnswer();
    answer_.showMove(index);
}

void Workspace::stop() {
    if (isExamining())
        program_.stop();
    else if (watch_.puzzle())
        watch();
    watch_.stop();
    answer_.stop();
    playSession().stopThinking();
}

void Workspace::setPresenting(bool presenting) {
    if (std::exchange(isPresenting_, presenting) == presenting)
        return;
    if (!presenting)
        lesson_->stopAsking();
    else if (lesson_->stopCount() > 0)
        isPresenting_ = lesson_->begin();
    else if (state_.mode() == Mode::Draw)
        perform(Command::WatchMode);
    publish();
}

void Workspace::setMemoryCap(std::size_t bytes) {
    memoryCap_ = bytes;
    for (const auto& desk : desks_)
        desk->play.setMemoryCap(bytes);
    reloadSearch();
    publish();
}

void Workspace::retell() {
    for (const auto& desk : desks_)
        desk->play.forgetAdvice();
    answer_.retell();
    lesson_->retell();
    program_.testAgain();
    publish();
    if (showsSolution())
        answer_.present();
    else if (watch_.puzzle())
        watch_.refresh();
    else
        animator_.show(puzzle()->scene());
}

void Workspace::notify(const Notice& notice) {
    WindowState noticed = state_;
    noticed.notice = notice;
    setState(std::move(noticed));
}

void Workspace::reportFailure(const Diagnostic& error) {
    notify({Notice::Error, tr("The search cannot go on: %1.").arg(error.message)});
}

void Workspace::publish() {
    if (!midChange_)
        setState(stateOf(*this));
}

void Workspace::setState(WindowState state) {
    std::swap(state_, state);
    if (state_ != state)
        emit changed(state_, state);
}

void Workspace::say() {
    if (!midChange_)
        emit sceneChanged();
}

} // namespace huisu

#include "moc_workspace.cpp"
