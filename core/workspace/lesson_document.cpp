#include "core/workspace/lesson_document.h"

namespace huisu {

Contents LessonDocument::toSave() const {
    Contents contents = board_();
    // A drawing that is in no stop is work of its own, which the next save of the lesson would drop.
    if (lesson_ && !lesson_->stops.empty() && !lesson_->holds(*contents.puzzle))
        contents = Contents::of(lesson_->stops.front());
    contents.lesson = lesson_;
    return contents;
}

void LessonDocument::open(std::optional<Lesson> lesson, const StoredFile& file) {
    lesson_ = std::move(lesson);
    emit lessonChanged();
    undoStack().clear();
    markSaved(file);
}

void LessonDocument::edit(Lesson lesson, bool continues) {
    auto exchange = [this, other = std::optional(std::move(lesson))]() mutable {
        std::swap(lesson_, other);
        emit lessonChanged();
    };
    applyEdit(std::move(exchange), continues);
}

} // namespace huisu

#include "moc_lesson_document.cpp"
