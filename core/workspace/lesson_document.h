#pragma once

#include "core/workspace/work.h"

namespace huisu {

/// The window's one lesson, which may have stops in every kind of puzzle.
class LessonDocument : public Work {
    Q_OBJECT

public:
    /// `board` gives what stands on the board, which is saved with the lesson if a stop has that puzzle.
    explicit LessonDocument(std::function<Contents()> board) : board_(std::move(board)) {}

    /// Nothing while none is open.
    [[nodiscard]] const std::optional<Lesson>& lesson() const { return lesson_; }
    [[nodiscard]] QString title() const override { return lesson_ ? lesson_->title : QString(); }
    [[nodiscard]] Contents toSave() const override;
    [[nodiscard]] QString id() const override { return "lesson"; }

    /// Starts afresh, with nothing to undo.
    void open(std::optional<Lesson> lesson, const StoredFile& file = {});
    /// With `continues`, it is undone together with the edit before it.
    void edit(Lesson lesson, bool continues = false);

signals:
    void lessonChanged();

private:
    std::function<Contents()> board_;
    std::optional<Lesson> lesson_;
};

} // namespace huisu
