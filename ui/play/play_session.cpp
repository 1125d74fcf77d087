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
        emit sceneChosen(scene, false);
    } else if (hintsGiven_ < std::ssize(known->hints)) {
        emit sceneChosen(known->hints[hintsGiven_++], true);
        emit changed();
    } else if (known->next) {
        move(known->next);
    }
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
    emit sceneChosen(game()->scene(), animated);
    emit changed();
}

void PlaySession::consult() {
    if (advice())
        return adviser_.cancel();
    adviser_.start([position = game()](const Job::Run& run) { return position->advise(run.stop()); },
                   [this](const std::optional<Advice>& found) {
                       turns_[current_].advice = found;
                       const Wish wish = std::exchange(wish_, Wish::None);
                       emit changed();
                       if (wish == Wish::Hint)
                           hint();
                       else if (wish == Wish::Winnable)
                           backToWinnable();
                   });
}

} // namespace huisu

#include "moc_play_session.cpp"
