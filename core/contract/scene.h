#pragma once

#include <QString>
#include <QStringList>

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

    // A step of a search is told in parts, of which the sentence says what came of it.
    QString tried;
    QStringList evidence; ///< lines by which the sentence can be checked
    QString next;
    // Only a step of a user's own program has these.
    int line = 0;          ///< of its source
    bool isFaulty = false; ///< here its search goes wrong

    static Scene still(PicturePtr picture, QString sentence = {});

    /// The same changes, run backwards.
    [[nodiscard]] Scene reversed() const;
    /// What was tried and what came of it, for a caption.
    [[nodiscard]] QString caption() const;
    [[nodiscard]] double length() const;

    struct Instant {
        const Phase* phase;
        double time; ///< in the picture's own direction
    };
    /// What to draw when `progress`, from 0 to 1, of the scene has passed.
    [[nodiscard]] Instant at(double progress) const;
};

} // namespace huisu
