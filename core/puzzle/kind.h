#pragma once

#include "core/io/text.h"
#include "core/puzzle/puzzle.h"

namespace huisu {

enum class Strategy { Textbook, Fast };

/// A pruning, deduction or ordering that can be switched without changing the answer.
struct Technique {
    enum class Role { Pruning, Deduction, Ordering };

    QString name; ///< for the command line and documents, never translated or changed
    Role role = Role::Pruning;
    bool inTextbook = false;
    bool inFast = true;
    QString title;
    QString reason; ///< one sentence on why it is sound
};

/// A line of the pseudo-code, indented with spaces.
struct CodeLine {
    QString text;
    std::optional<StepKind> litBy;
    /// Shown only while this technique is on. A line lit by cuts is lit by this technique's alone.
    std::optional<TechniqueId> technique;
};

struct Example {
    QString title;
    QString lesson; ///< one line on what it teaches
    PuzzlePtr puzzle;
    Strategy strategy = Strategy::Textbook; ///< the one to watch it with
};

/// One puzzle of a file, or the reason why it cannot be read.
struct Entry {
    Result<PuzzlePtr> puzzle;
    int line = 0;
    QString title;
    std::vector<Diagnostic> warnings;
};

/// A kind of puzzle. This and Puzzle are all that shared code knows of any. Texts are in the current
/// language.
class Kind {
public:
    virtual ~Kind() = default;

    /// For the command line and documents, never translated or changed.
    [[nodiscard]] virtual QString id() const = 0;
    [[nodiscard]] virtual QString title() const = 0;
    /// In Markdown, for Help, with how to use the editor and how to play.
    [[nodiscard]] virtual QString rules() const = 0;

    /// In the order of their ids.
    [[nodiscard]] virtual std::vector<Technique> techniques() const = 0;
    [[nodiscard]] TechniqueSet techniquesOf(Strategy strategy) const;
    [[nodiscard]] Result<TechniqueId> findTechnique(const QString& name) const;
    [[nodiscard]] virtual std::vector<CodeLine> pseudoCode() const = 0;

    /// Kinds are asked whether they recognise a text in rising order of this.
    [[nodiscard]] virtual int detectionOrder() const = 0;
    /// Also true of a faulty puzzle of this kind, so that read() can say what is wrong with it.
    [[nodiscard]] virtual bool recognises(const Text& text) const = 0;
    [[nodiscard]] virtual std::vector<OptionSpec> options() const { return {}; }
    /// Every puzzle that it gives is searchable. It fails as a whole only for a bad option.
    [[nodiscard]] virtual Result<std::vector<Entry>> read(const Text& text, const Options& options) const = 0;
    [[nodiscard]] virtual Result<PuzzlePtr> fromJson(const QJsonObject& json) const = 0;

    /// From easy to hard. The window opens on the first.
    [[nodiscard]] virtual std::vector<Example> examples() const = 0;
    /// An empty draft under the same rules as `like`.
    [[nodiscard]] virtual PuzzlePtr cleared(const Puzzle& like) const = 0;
};

} // namespace huisu
