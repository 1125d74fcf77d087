#include "core/documents/lesson.h"

#include "core/language/tr.h"

#include <QJsonObject>

namespace huisu {

namespace {

std::optional<Ask> askOf(Task task) {
    switch (task) {
    case Task::AskNext: return Ask::NextChoice;
    case Task::AskCut: return Ask::Cut;
    case Task::AskReturn: return Ask::Return;
    default: return std::nullopt;
    }
}

} // namespace

bool LessonStop::allows(Task other) const {
    const std::optional<Ask> ask = askOf(other);
    return !ask || canAsk(*ask, place);
}

bool LessonStop::searches(const Puzzle& other, const Settings& settings) const {
    return techniques == settings.techniques && counting == settings.counting && areSame(*puzzle, other);
}

Waypoint LessonStop::shownPlace() const {
    if (const std::optional<Ask> ask = askOf(task))
        return whereToAsk(*ask, place);
    return isInSearch() ? place : Waypoint();
}

std::optional<Prompt> LessonStop::prompt() const {
    const std::optional<Ask> ask = askOf(task);
    return ask ? std::optional(Prompt{*ask, shownPlace(), techniques}) : std::nullopt;
}

Note Note::of(const QString& written) {
    constexpr int kLongestHeading = 60;
    const QString note = written.trimmed();
    const qsizetype end = note.indexOf(u'\n');
    if (end < 0 || end > kLongestHeading)
        return {{}, note};
    return {note.first(end), note.sliced(end).trimmed()};
}

QString Lesson::heading() const {
    return title.trimmed().isEmpty() ? Tr::tr("Lesson") : title;
}

bool Lesson::holds(const Puzzle& puzzle) const {
    return std::ranges::any_of(stops, [&](const LessonStop& stop) { return areSame(*stop.puzzle, puzzle); });
}

tl::unexpected<Diagnostic> failureAtStop(std::size_t index, const QString& message) {
    return failure(Tr::tr("stop %1 of the lesson: %2").arg(index + 1).arg(message));
}

bool areSame(const Puzzle& first, const Puzzle& second) {
    return &first == &second || (&first.kind() == &second.kind() && first.toJson() == second.toJson());
}

} // namespace huisu
