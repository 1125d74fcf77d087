#include "core/workspace/lesson_session.h"

#include "core/lessons/course.h"
#include "core/workspace/workspace.h"

namespace huisu {

LessonSession::LessonSession(Workspace& workspace)
    : workspace_(workspace), document_([&workspace] { return workspace.document().contents(); }) {
    connect(&document_, &LessonDocument::lessonChanged, this, [this] {
        if (current_ >= stopCount())
            turnTo(stopCount() > 0 ? std::optional(stopCount() - 1) : std::nullopt);
        else if (stop() != nullptr && stop()->task != stay_.task)
            turnTo(current_);
        markStops();
    });
    connect(&document_, &Work::changed, this, &LessonSession::changed);
    const WatchSession& watch = workspace.watchSession();
    connect(&watch, &WatchSession::stepped, this, &LessonSession::followStep);
    connect(&watch, &WatchSession::cleared, this, [this] {
        needsMarks_ = true;
        // The user has turned to something else.
        if (awaitsAnswer() || stay_.trials || stay_.isOnTheWay) {
            turnTo(current_);
            stay_.isOnTheWay = workspace_.isPresenting();
            emit changed();
        }
    });
    connect(&watch, &WatchSession::stateChanged, this, [this] {
        if (stay_.isOnTheWay)
            emit changed();
    });
    connect(&watch, &WatchSession::landmarksChanged, this, [this] {
        if (current_)
            emit changed();
    });
}

int LessonSession::stopCount() const {
    return document_.lesson() ? static_cast<int>(document_.lesson()->stops.size()) : 0;
}

const LessonStop* LessonSession::stop() const {
    return current_ && *current_ < stopCount() ? &document_.lesson()->stops[*current_] : nullptr;
}

bool LessonSession::isRunningThere() const {
    return stay_.isOnTheWay && workspace_.watchSession().isPlayingToGoal();
}

bool LessonSession::isLost() const {
    const Landmark* landmark = current_ ? landmarkOf(*current_) : nullptr;
    return landmark != nullptr && landmark->isLost;
}

bool LessonSession::isAtEnd() const {
    return current_ == stopCount() - 1 && !stay_.isOnTheWay && !awaitsAnswer() && !isUntouchedCourse();
}

void LessonSession::open(std::optional<Lesson> lesson, const StoredFile& file) {
    displaced_.reset();
    workspace_.setPresenting(false);
    turnTo(std::nullopt);
    document_.open(std::move(lesson), file);
}

void LessonSession::openCourse() {
    if (!isUntouchedCourse()) {
        Displaced displaced{workspace_.state().kind,
                            {document_.lesson(), document_.file(), document_.isModified()}};
        open(course());
        displaced_ = std::move(displaced);
        // What is kept here would not outlast the program, so unsaved work is asked about all the same.
        for (Document* drawing : workspace_.documents()) {
            if (!mayReplace(*drawing))
                return leaveCourse();
            displaced_->drawings.push_back({drawing->contents(), drawing->file(), drawing->isModified()});
        }
        turnTo(courseLeftAt_);
    }
    workspace_.setPresenting(true);
}

bool LessonSession::isKept(const Document& drawing) const {
    return displaced_ && std::ranges::any_of(displaced_->drawings, [&](const Kept<Contents>& kept) {
               return kept.value.puzzle == drawing.puzzle();
           });
}

namespace {

void bringBack(auto& work, const auto& kept) {
    work.open(kept.value, kept.file);
    if (kept.isModified)
        work.markUnsaved();
}

} // namespace

void LessonSession::leaveCourse() {
    const Displaced displaced = *std::exchange(displaced_, std::nullopt);
    if (current_)
        courseLeftAt_ = current_;
    turnTo(std::nullopt);
    for (const Kept<Contents>& kept : displaced.drawings) {
        // One that the user has opened or drawn meanwhile stays.
        Document& drawing = workspace_.documentOf(kept.value.puzzle->kind());
        if (document_.lesson()->holds(*drawing.puzzle()))
            bringBack(drawing, kept);
    }
    bringBack(document_, displaced.lesson);
    workspace_.selectKind(*displaced.kind);
}

bool LessonSession::isUntouchedCourse() const {
    return displaced_ && !document_.isModified() && document_.file().path.isEmpty();
}

void LessonSession::retell() {
    if (isUntouchedCourse())
        document_.open(course());
}

void LessonSession::addStop() {
    const Contents& shown = workspace_.document().contents();
    Lesson lesson = document_.lesson().value_or(Lesson());
    const Task task = workspace_.state().mode() == Mode::Play ? Task::Play : Task::Look;
    const int index = current_ ? *current_ + 1 : stopCount();
    lesson.stops.insert(lesson.stops.begin() + index,
                        shown.stopAt(shown.waypoint.value_or(Waypoint()), task));
    document_.edit(std::move(lesson));
    turnTo(index);
}

void LessonSession::changeStop(const LessonStop& changed, bool continues) {
    Lesson lesson = *document_.lesson();
    const Task before = std::exchange(lesson.stops[*current_], changed).task;
    document_.edit(std::move(lesson), continues);
    if (changed.task != before)
        visit(*current_);
}

void LessonSession::moveStop(int to) {
    Lesson lesson = *document_.lesson();
    const LessonStop moved = *stop();
    lesson.stops.erase(lesson.stops.begin() + *current_);
    lesson.stops.insert(lesson.stops.begin() + to, moved);
    current_ = to;
    document_.edit(std::move(lesson));
}

void LessonSession::removeStop() {
    Lesson lesson = *document_.lesson();
    lesson.stops.erase(lesson.stops.begin() + *current_);
    turnTo(std::nullopt);
    document_.edit(std::move(lesson));
}

bool LessonSession::begin() {
    return visit(current_ && *current_ + 1 < stopCount() ? *current_ : 0);
}

bool LessonSession::visit(int index) {
    const LessonStop stop = document_.lesson()->stops[index];
    Document& board = workspace_.documentOf(stop.puzzle->kind());
    if (!areSame(*board.puzzle(), *stop.puzzle) && !isKept(board) && !mayReplace(board)) {
        emit changed();
        return false;
    }
    turnTo(index);
    if (workspace_.isPresenting())
        workspace_.watchSession().runner().setPrompt(stop.prompt());
    putOnBoard(stop);
    if (stop.task == Task::Compare && stop.puzzle->isSearchable())
        compare(stop);
    return true;
}

void LessonSession::next() {
    if (stay_.isOnTheWay) {
        visit(*current_);
        return;
    }
    if (awaitsAnswer())
        return answer(std::nullopt);
    const int index = current_.value_or(-1) + 1;
    if (index == stopCount())
        return finishCourse();

    WatchSession& watch = workspace_.watchSession();
    const Landmark* landmark = landmarkOf(index);
    const std::optional<StepNumber> goal = landmark != nullptr ? landmark->step : std::nullopt;
    if (!workspace_.isPresenting() || goal <= watch.step().number) {
        visit(index);
        return;
    }
    turnTo(index);
    stay_.isOnTheWay = true;
    watch.runner().setPrompt(stop()->prompt());
    watch.playTo(*goal);
    emit changed();
}

void LessonSession::finishCourse() {
    if (!isUntouchedCourse())
        return;
    workspace_.setPresenting(false);
    workspace_.perform(Command::DrawMode);
    workspace_.notify({Notice::Success, tr("Well done: that was the whole course. Now pick one of the "
                                           "Examples, or draw a puzzle, and press Watch.")});
}

void LessonSession::previous() {
    if (current_ > 0)
        visit(*current_ - 1);
}

void LessonSession::answer(std::optional<std::size_t> option) {
    if (!awaitsAnswer())
        return;
    stay_.isAnswered = true;
    stay_.given = option;
    WatchSession& watch = workspace_.watchSession();
    watch.runner().setPrompt(std::nullopt);
    watch.playTo(stay_.question->shownBy);
    emit changed();
}

void LessonSession::stopAsking() {
    WatchSession& watch = workspace_.watchSession();
    // A step that is on its way may carry the question.
    if (stay_.isOnTheWay || (stop() != nullptr && stop()->prompt()))
        watch.standAside();
    turnTo(current_);
    watch.refresh();
    if (isUntouchedCourse())
        leaveCourse();
}

void LessonSession::turnTo(std::optional<int> index) {
    current_ = index;
    stay_ = {.task = stop() != nullptr ? stop()->task : Task::Look};
    job_.cancel();
    workspace_.watchSession().runner().setPrompt(std::nullopt);
    foresee();
    emit changed();
}

void LessonSession::putOnBoard(const LessonStop& stop) {
    Document& board = workspace_.documentOf(stop.puzzle->kind());
    if (!areSame(*board.puzzle(), *stop.puzzle))
        board.open(Contents::of(stop));
    workspace_.selectKind(board.kind());
    if (!stop.searches(*stop.puzzle, workspace_.settings()))
        board.setSearch(stop.techniques, stop.counting);
    if (stop.task == Task::Play) {
        workspace_.perform(Command::PlayMode);
        workspace_.perform(Command::Restart);
    } else {
        workspace_.watchAt(stop.shownPlace());
    }
}

void LessonSession::compare(const LessonStop& stop) {
    stay_.trials.emplace();
    emit changed();
    job_.start(
        [stop](const Job::Run& run) { return Result<std::vector<Trial>>(comparisonAt(stop, run.stop())); },
        [this](const Result<std::vector<Trial>>& trials) {
            stay_.trials = trials ? std::optional(*trials) : std::nullopt;
            emit changed();
            if (!trials)
                workspace_.notify(noticeOf(trials.error()));
        });
}

void LessonSession::foresee() {
    if (stop() == nullptr || !stop()->prompt() || workspace_.isPresenting())
        return;
    job_.start([alone = Lesson{{}, {*stop()}}](const Job::Run& run) { return tourOf(alone, 0, run.stop()); },
               [this](const Result<std::vector<Visit>>& visits) {
                   stay_.foreseen =
                       visits && !visits->empty() ? visits->front().shown.question : std::nullopt;
                   emit changed();
               });
}

void LessonSession::followStep(const Snapshot& snapshot) {
    if (needsMarks_)
        markStops();
    // "Watch from here" has taken a game off the board.
    if (workspace_.isPresenting() && stop() != nullptr && !stop()->isInSearch() &&
        !std::exchange(stay_.isOnTheWay, true))
        emit changed();
    if (stop() == nullptr || !(stay_.isOnTheWay || stay_.trials || snapshot.question))
        return;
    const bool isThere = isWatching(*stop()) && snapshot.place() == stop()->shownPlace();
    const bool arrives = stay_.isOnTheWay && isThere;
    // Stepping on from a comparison brings the tree back.
    const bool leaves = stay_.trials && stay_.hasArrived && !isThere;
    if (arrives || leaves || snapshot.question) {
        job_.cancel();
        stay_ = {.task = stay_.task, .question = snapshot.question};
        emit changed();
    }
    stay_.hasArrived = isThere;
    if (arrives && stop()->task == Task::Compare)
        compare(*stop());
}

bool LessonSession::isWatching(const LessonStop& stop) const {
    const WatchSession& watch = workspace_.watchSession();
    return std::holds_alternative<Watching>(workspace_.activity()) && watch.puzzle() && stop.isInSearch() &&
           stop.searches(*watch.puzzle(), watch.settings());
}

const Landmark* LessonSession::landmarkOf(int index) const {
    const std::vector<Landmark>& landmarks = workspace_.watchSession().landmarks();
    const auto found = std::ranges::find(landmarks, index + 1, &Landmark::number);
    return found != landmarks.end() ? &*found : nullptr;
}

void LessonSession::markStops() {
    needsMarks_ = false;
    std::vector<Landmark> landmarks;
    for (int index = 0; index < stopCount(); ++index) {
        if (const LessonStop& each = document_.lesson()->stops[index]; isWatching(each))
            landmarks.push_back({index + 1, each.shownPlace()});
    }
    workspace_.watchSession().setLandmarks(std::move(landmarks));
}

} // namespace huisu

#include "moc_lesson_session.cpp"
