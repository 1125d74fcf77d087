#include "ui/play/play_session.h"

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
        wish_ = Wish::Winnable;
}

void PlaySession::hint() {
    const std::optional<Advice> known = advice();
    if (!known) {
        wish_ = Wish::Hint;
    } else if (!known->canWin) {
        Scene scene = game()->scene();
        scene.sentence = known->remark;
        present(scene, false);
    } else if (hintsGiven_ < std::ssize(known->hints)) {
        present(known->hints[hintsGiven_++], true);
        emit changed();
    } else if (known->next) {
        move(known->next);
    }
}

void PlaySession::forgetAdvice() {
    if (turns_.empty())
        return;
    for (Turn& turn : turns_)
        turn.advice.reset();
    consult();
    emit changed();
}

PuzzlePtr PlaySession::toSearch() const {
    return (game()->standing() == Game::Standing::Playing ? game() : turns_.front().game)->rest();
}

Scene PlaySession::scene() const {
    const std::optional<Advice>& known = turns_[current_].advice;
    return known && hintsGiven_ > 0 ? known->hints[hintsGiven_ - 1] : game()->scene();
}

std::optional<Notice> PlaySession::ending() const {
    if (!game() || game()->standing() == Game::Standing::Playing)
        return std::nullopt;
    if (game()->standing() == Game::Standing::Won)
        return Notice{Notice::Success, tr("You win!")};
    return Notice{Notice::Error, tr("Not this time. Undo, or restart.")};
}

void PlaySession::arriveAt(std::size_t turn, bool animated) {
    current_ = turn;
    hintsGiven_ = 0;
    wish_ = Wish::None;
    consult();
    emit gameChanged(game());
    present(game()->scene(), animated);
    emit changed();
}

void PlaySession::consult() {
    if (advice())
        return adviser_.cancel();
    adviser_.start([position = game(),
                    cap = memoryCap_](const Job::Run& run) { return position->advise(run.stop(), cap); },
                   [this](const std::optional<Advice>& found) { receive(found); });
}

void PlaySession::receive(const std::optional<Advice>& found) {
    turns_[current_].advice = found;
    // The language may have changed, or the game have learnt the score to play for.
    if (const Scene now = scene(); now.sentence != sentence_)
        present(now, false);
    const Wish wish = std::exchange(wish_, Wish::None);
    emit changed();
    if (wish == Wish::Hint)
        hint();
    else if (wish == Wish::Winnable)
        backToWinnable();
}

void PlaySession::present(const Scene& scene, bool animated) {
    sentence_ = scene.sentence;
    emit sceneChosen(scene, animated);
}

} // namespace huisu

#include "moc_play_session.cpp"
