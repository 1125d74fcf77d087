#pragma once

#include "core/documents/lesson.h"

#include <QUndoStack>

namespace huisu {

Lesson lessonOf(const PuzzlePtr& puzzle, const QString& title = {}, Strategy strategy = Strategy::Textbook);

/// A document's own .huisu file, as it was when the window last read or wrote it.
struct StoredFile {
    QString path; ///< empty where there is none
    QByteArray fingerprint;

    /// Whether writing it would destroy what someone else has put there since.
    [[nodiscard]] bool hasChanged() const;
};

/// The user's work on one kind of puzzle: the lesson, where it is saved, and its undo stack.
class Document : public QObject {
    Q_OBJECT

public:
    /// It starts as the kind's first example.
    explicit Document(const Kind& kind, QObject* parent = nullptr);
    ~Document() override;

    [[nodiscard]] const Lesson& lesson() const { return lesson_; }
    [[nodiscard]] const PuzzlePtr& puzzle() const { return lesson_.puzzle; }
    [[nodiscard]] const Kind& kind() const { return lesson_.puzzle->kind(); }
    [[nodiscard]] const StoredFile& file() const { return file_; }
    [[nodiscard]] QString name() const;
    /// For exports; empty where it has none.
    [[nodiscard]] QString title() const;
    /// For the banner: its title, if any, and of an example what it teaches.
    [[nodiscard]] QString caption() const;
    /// The one after the example that was opened last.
    [[nodiscard]] int nextExample() const;
    [[nodiscard]] bool isModified() const { return !undoStack_.isClean() || annotated_; }
    [[nodiscard]] QUndoStack& undoStack() { return undoStack_; }

    /// Starts afresh, with nothing to undo.
    void open(Lesson lesson, const StoredFile& file = {});
    void openExample(int index);
    /// With `continues`, it is undone together with the edit before it.
    void edit(const PuzzlePtr& puzzle, bool continues = false);
    void setSearch(TechniqueSet techniques, bool counting);
    void setBookmarks(std::vector<Bookmark> bookmarks);
    /// Saved with the rest, but no reason by itself to ask about saving.
    void setWaypoint(std::optional<Waypoint> waypoint) { lesson_.waypoint = std::move(waypoint); }
    void markSaved(const StoredFile& file);
    void markUnsaved();

signals:
    void puzzleChanged();
    void searchChanged();
    /// Anything at all but the waypoint.
    void changed();

private:
    class Edit;
    [[nodiscard]] std::optional<Example> example() const;

    Lesson lesson_;
    StoredFile file_;
    QUndoStack undoStack_;
    bool annotated_ = false; ///< changed in a way that is not on the undo stack
    // An example's texts are looked up when they are shown, so that they follow the language.
    int exampleIndex_ = 0;
    PuzzlePtr examplePuzzle_;
};

} // namespace huisu
