#include "core/workspace/lesson_document.h"

namespace huisu {

/// Holds the version that the document does not have now.
class LessonDocument::Edit : public QUndoCommand {
public:
    Edit(LessonDocument& document, Lesson lesson, bool continues)
        : document_(document), lesson_(std::move(lesson)), continues_(continues) {}

    void undo() override { redo(); }
    void redo() override {
        std::swap(document_.lesson_, lesson_);
        emit document_.lessonChanged();
    }
    [[nodiscard]] int id() const override { return 0; }
    bool mergeWith(const QUndoCommand* later) override { return static_cast<const Edit*>(later)->continues_; }

private:
    LessonDocument& document_;
    std::optional<Lesson> lesson_;
    bool continues_;
};

Contents LessonDocument::toSave() const {
    Contents contents = board_();
    // A drawing that is in no stop is work of its own, which the next save of the lesson would drop.
    if (lesson_ && !lesson_->stops.empty() && !lesson_->holds(*contents.puzzle)) {
        const LessonStop& first = lesson_->stops.front();
        contents = {.puzzle = first.puzzle, .techniques = first.techniques, .counting = first.counting};
    }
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
    undoStack().push(new Edit(*this, std::move(lesson), continues));
}

} // namespace huisu

#include "moc_lesson_document.cpp"
