#include "core/workspace/play_session.h"

#include "core/contract/phrases.h"
#include "core/contract/search.h"

namespace huisu {

void PlaySession::start(const GamePtr& game) {
    adviser_.cancel();
    turns_.clear();
    current_ = 0;
    if (game) {
        turns_.push_back({game});
        arriveAt(0, false);
    }
}

void PlaySession::setActive(bool active) {
    if (std::exchange(active_, active) == active)
        return;
    pending_ = Request::None;
    consult();
    emit changed();
}

void PlaySession::move(const GamePtr& game) {
    if (turns_.empty())
        return;
    turns_.resize(current_ + 1);
    turns_.push_back({game});
    arriveAt(current_ + 1, true);
}

void PlaySession::undo() {
    if (canUndo())
        arriveAt(current_ - 1, false);
}

void PlaySession::redo() {
    if (canRedo())
        arriveAt(current_ + 1, true);
}

void PlaySession::restart() {
    arriveAt(0, false);
}

void PlaySession::backToWinnable() {
    while (canUndo() && advice() && !advice()->canWin)
        undo();
    if (!advice())
        await(Request::Winnable);
}

void PlaySession::hint() {
    const std::optional<Advice> known = advice();
    if (!known) {
        await(Request::Hint);
    } else if (!known->canWin) {
        Scene scene = game()->scene();
        scene.sentence = joined(known->remark,
                                canUndo() ? tr("“Undo my mistake” takes back what went wrong.") : QString());
        animator_.show(scene);
        hasHintedAtLoss_ = true;
        emit changed();
    } else if (hintsGiven_ < std::ssize(known->hints)) {
        animator_.play({Cue::byHand(known->hints[hintsGiven_])});
        emit hinted(known->hints[hintsGiven_++]);
        emit changed();
    } else if (known->next) {
        move(known->next);
    }
}

void PlaySession::stopThinking() {
    adviser_.stop();
}

void PlaySession::forgetAdvice() {
    if (turns_.empty())
        return;
    for (Turn& turn : turns_)
        turn.advice.reset();
    animator_.show(scene());
    consult();
    emit changed();
}

PuzzlePtr PlaySession::toSearch() const {
    return (isMidGame() ? game() : turns_.front().game)->rest();
}

Scene PlaySession::scene() const {
    const std::optional<Advice>& known = turns_[current_].advice;
    return known && hintsGiven_ > 0 ? known->hints[hintsGiven_ - 1] : game()->scene();
}

QString PlaySession::outlook() const {
    if (const std::optional<Advice> known = advice())
        return known->remark;
    return hasGivenUp() ? tr("Not known: the search was cut short. Hint thinks for longer.")
                        : tr("Thinking…");
}

void PlaySession::arriveAt(std::size_t turn, bool animated) {
    current_ = turn;
    hintsGiven_ = 0;
    hasHintedAtLoss_ = false;
    pending_ = Request::None;
    consult();
    emit gameChanged(game());
    animator_.play({animated ? Cue::byHand(game()->scene()) : Cue{game()->scene()}});
    emit changed();
}

void PlaySession::await(Request request) {
    pending_ = request;
    if (isThinking())
        return;
    turns_[current_].seconds *= 2;
    consult();
    emit changed();
}

void PlaySession::consult() {
    thinksLong_ = false;
    if (!active_ || turns_.empty() || advice())
        return adviser_.cancel();
    const auto think = [this, turn = turns_[current_], cap = memoryCap_](const Job::Run& run) {
        const auto stillThinking = [&](const Tally&) {
            run.post([this] {
                if (!std::exchange(thinksLong_, true))
                    emit changed();
            });
        };
        return Result<std::optional<Advice>>(turn.game->advise(
            {.stop = &run.stop(), .seconds = turn.seconds, .progress = stillThinking}, cap));
    };
    adviser_.start(think, [this](const Result<std::optional<Advice>>& found) {
        receive(found.value_or(std::nullopt));
        if (!found)
            emit failed(found.error());
    });
}

void PlaySession::receive(const std::optional<Advice>& found) {
    turns_[current_].advice = found;
    // The language may have changed, or the game have learnt the score to play for.
    if (const Scene now = scene(); now.sentence != animator_.scene().sentence)
        animator_.show(now);
    const Request pending = std::exchange(pending_, Request::None);
    emit changed();
    if (!found)
        return;
    if (pending == Request::Hint)
        hint();
    else if (pending == Request::Winnable)
        backToWinnable();
}

} // namespace huisu

#include "moc_play_session.cpp"
