#include "core/workspace/document.h"
#include "core/io/files.h"

#include <QFileInfo>

namespace huisu {

Lesson lessonOf(const PuzzlePtr& puzzle, const QString& title, Strategy strategy) {
    return {puzzle, title, puzzle->kind().techniquesOf(strategy)};
}

bool StoredFile::hasChanged() const {
    return QFileInfo::exists(path) && readFile(path).map(fingerprintOf).value_or(QByteArray()) != fingerprint;
}

/// Holds the version that the document does not have now. Bookmarks belong to their puzzle, and go with it.
class Document::Edit : public QUndoCommand {
public:
    Edit(Document& document, PuzzlePtr puzzle, bool continues)
        : document_(document), puzzle_(std::move(puzzle)), continues_(continues) {}

    void undo() override { redo(); }
    void redo() override {
        std::swap(document_.lesson_.puzzle, puzzle_);
        std::swap(document_.lesson_.bookmarks, bookmarks_);
        document_.lesson_.waypoint.reset();
        emit document_.puzzleChanged();
    }
    [[nodiscard]] int id() const override { return 0; }
    bool mergeWith(const QUndoCommand* later) override { return static_cast<const Edit*>(later)->continues_; }

private:
    Document& document_;
    PuzzlePtr puzzle_;
    std::vector<Bookmark> bookmarks_;
    bool continues_;
};

Document::Document(const Kind& kind, QObject* parent)
    : QObject(parent), lesson_(lessonOf(kind.examples().front().puzzle)) {
    connect(&undoStack_, &QUndoStack::indexChanged, this, &Document::changed);
    openExample(0);
}

Document::~Document() {
    undoStack_.disconnect(this);
}

QString Document::name() const {
    if (!file_.path.isEmpty())
        return QFileInfo(file_.path).fileName();
    return title().isEmpty() ? tr("Untitled") : shortened(title());
}

QString Document::title() const {
    const auto shown = example();
    return shown ? shown->title : lesson_.title;
}

QString Document::caption() const {
    if (const auto shown = example())
        return tr("%1 — %2").arg(shown->title, shown->teaches);
    return shortened(lesson_.title);
}

int Document::nextExample() const {
    return (exampleIndex_ + 1) % static_cast<int>(kind().examples().size());
}

void Document::open(Lesson lesson, const StoredFile& file) {
    lesson_ = std::move(lesson);
    emit puzzleChanged();
    undoStack_.clear();
    markSaved(file);
}

void Document::openExample(int index) {
    const Example chosen = kind().examples()[index];
    exampleIndex_ = index;
    examplePuzzle_ = chosen.puzzle;
    open(lessonOf(chosen.puzzle, {}, chosen.strategy));
}

void Document::edit(const PuzzlePtr& puzzle, bool continues) {
    undoStack_.push(new Edit(*this, puzzle, continues));
}

void Document::setSearch(TechniqueSet techniques, bool counting) {
    lesson_.techniques = techniques;
    lesson_.counting = counting;
    lesson_.waypoint.reset();
    // Trying techniques on an example is play, and not work to be asked about.
    annotated_ = annotated_ || !file_.path.isEmpty();
    emit searchChanged();
    emit changed();
}

void Document::setBookmarks(std::vector<Bookmark> bookmarks) {
    lesson_.bookmarks = std::move(bookmarks);
    markUnsaved();
}

void Document::markSaved(const StoredFile& file) {
    file_ = file;
    annotated_ = false;
    undoStack_.setClean();
    emit changed();
}

void Document::markUnsaved() {
    annotated_ = true;
    emit changed();
}

std::optional<Example> Document::example() const {
    return puzzle() == examplePuzzle_ ? std::optional(kind().examples()[exampleIndex_]) : std::nullopt;
}

} // namespace huisu

#include "moc_document.cpp"
