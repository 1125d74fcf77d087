#pragma once

#include "core/workspace/work.h"

namespace huisu {

Contents contentsOf(const PuzzlePtr& puzzle, const QString& title = {},
                    Strategy strategy = Strategy::Textbook);

/// The user's work on one kind of puzzle: the drawing, and how it is searched.
class Document : public Work {
    Q_OBJECT

public:
    /// It starts as the kind's first example.
    explicit Document(const Kind& kind);

    [[nodiscard]] const Contents& contents() const { return contents_; }
    [[nodiscard]] const PuzzlePtr& puzzle() const { return contents_.puzzle; }
    [[nodiscard]] const Kind& kind() const { return contents_.puzzle->kind(); }
    [[nodiscard]] QString title() const override;
    [[nodiscard]] Contents toSave() const override;
    [[nodiscard]] QString id() const override { return kind().id(); }
    /// For the banner: its title and its description, where it has them.
    [[nodiscard]] QString caption() const;
    /// The one after the example that was opened last.
    [[nodiscard]] int nextExample() const;

    /// Starts afresh, with nothing to undo.
    void open(Contents contents, const StoredFile& file = {});
    void openExample(int index);
    /// With `continues`, it is undone together with the edit before it.
    void edit(const PuzzlePtr& puzzle, bool continues = false);
    void setSearch(TechniqueSet techniques, bool counting);
    /// Saved with the rest, but no reason by itself to ask about saving.
    void setWaypoint(std::optional<Waypoint> waypoint) { contents_.waypoint = std::move(waypoint); }

signals:
    void puzzleChanged();
    void searchChanged();

private:
    [[nodiscard]] std::optional<Example> example() const;

    Contents contents_;
    // An example's texts are looked up when they are shown, so that they follow the language.
    int exampleIndex_ = 0;
    PuzzlePtr examplePuzzle_;
};

} // namespace huisu
