#pragma once

#include <QString>

#include <memory>
#include <vector>

namespace huisu {

/// What a puzzle's painter draws from: a position and a change to it. Each puzzle derives its own.
struct Picture {
    virtual ~Picture() = default;
};
using PicturePtr = std::shared_ptr<const Picture>;

/// One change that the eye can follow, such as a swap or a fall. It is drawn at any time from 0 to 1.
struct Phase {
    QString name; ///< for programs, never translated
    PicturePtr picture;
    double length = 1; ///< beside the other phases; about 1 for a plain move
    bool backwards = false;
};

/// Something to show and to say: a step of a search, a move, a hint. It has at least one phase, and comes to
/// rest at the end of its last.
struct Scene {
    QString sentence;
    std::vector<Phase> phases;
    bool undoing = false; ///< takes something back, and is drawn unlike a move

    static Scene still(PicturePtr picture, QString sentence = {});

    /// The same changes, run backwards.
    [[nodiscard]] Scene reversed() const;
    /// The backtrack that takes this scene back.
    [[nodiscard]] Scene undone(QString newSentence) const;
    [[nodiscard]] double length() const;

    struct Instant {
        const Phase* phase;
        double time; ///< in the picture's own direction
    };
    /// What to draw when `progress`, from 0 to 1, of the scene has passed.
    [[nodiscard]] Instant at(double progress) const;
};

} // namespace huisu
