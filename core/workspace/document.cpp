#include "core/workspace/document.h"

namespace huisu {

Contents contentsOf(const PuzzlePtr& puzzle, const QString& title, Strategy strategy) {
    return {puzzle, title, puzzle->kind().techniquesOf(strategy)};
}

Document::Document(const Kind& kind) : contents_(contentsOf(kind.examples().front().puzzle)) {
    openExample(0);
}

QString Document::title() const {
    const auto shown = example();
    return shown ? shown->title : contents_.title;
}

Contents Document::toSave() const {
    Contents contents = contents_;
    if (const auto shown = example()) {
        contents.title = shown->title;
        contents.description = shown->teaches;
    }
    return contents;
}

QString Document::caption() const {
    const Contents texts = toSave();
    if (texts.description.isEmpty())
        return shortened(texts.title);
    constexpr int kLongest = 300;
    return tr("%1 — %2").arg(shortened(texts.title), shortened(texts.description, kLongest));
}

int Document::nextExample() const {
    return (exampleIndex_ + 1) % static_cast<int>(kind().examples().size());
}

void Document::open(Contents contents, const StoredFile& file) {
    contents_ = std::move(contents);
    contents_.lesson.reset();
    emit puzzleChanged();
    undoStack().clear();
    markSaved(file);
}

void Document::openExample(int index) {
    const Example chosen = kind().examples()[index];
    exampleIndex_ = index;
    examplePuzzle_ = chosen.puzzle;
    open(contentsOf(chosen.puzzle, {}, chosen.strategy));
}

void Document::edit(const PuzzlePtr& puzzle, bool continues) {
    // A description belongs to its puzzle, and goes with it.
    auto exchange = [this, other = puzzle, description = QString()]() mutable {
        std::swap(contents_.puzzle, other);
        std::swap(contents_.description, description);
        contents_.waypoint.reset();
        emit puzzleChanged();
    };
    applyEdit(std::move(exchange), continues);
}

void Document::setSearch(TechniqueSet techniques, bool counting) {
    contents_.techniques = techniques;
    contents_.counting = counting;
    contents_.waypoint.reset();
    emit searchChanged();
    // Trying techniques on an example is play, and not work to be asked about.
    if (file().path.isEmpty())
        emit changed();
    else
        markUnsaved();
}

std::optional<Example> Document::example() const {
    return puzzle() == examplePuzzle_ ? std::optional(kind().examples()[exampleIndex_]) : std::nullopt;
}

} // namespace huisu

#include "moc_document.cpp"
