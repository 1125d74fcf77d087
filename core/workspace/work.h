#pragma once

#include "core/documents/contents.h"

#include <QUndoStack>

#include <functional>

namespace huisu {

/// A .huisu file, as it was when the window last read or wrote it.
struct StoredFile {
    QString path; ///< empty where there is none
    QByteArray fingerprint;

    /// Whether writing it would destroy what someone else has put there since.
    [[nodiscard]] bool hasChanged() const;
};

/// What the user can change, undo and save: a drawing or a lesson.
class Work : public QObject {
    Q_OBJECT

public:
    Work();
    ~Work() override;

    /// For exports; empty where it has none.
    [[nodiscard]] virtual QString title() const = 0;
    [[nodiscard]] virtual Contents toSave() const = 0;
    /// Never translated: the name of its file until it has another.
    [[nodiscard]] virtual QString id() const = 0;

    [[nodiscard]] QString name() const;
    [[nodiscard]] const StoredFile& file() const { return file_; }
    [[nodiscard]] bool isModified() const { return !undoStack_.isClean() || annotated_; }
    [[nodiscard]] QUndoStack& undoStack() { return undoStack_; }
    void markSaved(const StoredFile& file);
    void markUnsaved();

signals:
    /// Anything at all but the place in a search.
    void changed();

protected:
    /// Makes an edit that can be undone. `exchange` holds the version that the work does not have now, and
    /// swaps the two. With `continues`, it is undone together with the edit before it.
    void applyEdit(std::function<void()> exchange, bool continues);

private:
    StoredFile file_;
    QUndoStack undoStack_;
    bool annotated_ = false; ///< changed in a way that is not on the undo stack
};

} // namespace huisu
