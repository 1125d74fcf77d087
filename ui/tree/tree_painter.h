#pragma once

#include "core/contract/puzzle.h"
#include "ui/tree/tree_layout.h"
#include "ui/widgets/theme.h"

#include <QCoreApplication>

class QPainter;

namespace huisu {

/// What a node is, which decides its shape and colour.
enum class Fate { OnPath, Cut, Exhausted, Solved };

/// A laid-out tree that can draw itself, in units of about a pixel.
class TreePicture {
    Q_DECLARE_TR_FUNCTIONS(huisu::TreePicture)

public:
    TreePicture() = default;
    TreePicture(PuzzlePtr puzzle, const Snapshot& snapshot);

    [[nodiscard]] const std::vector<PlacedNode>& nodes() const { return nodes_; }
    /// The node that the current step is about.
    [[nodiscard]] const PlacedNode& current() const { return nodes_[step_.depth]; }
    [[nodiscard]] QRectF boxOf(const PlacedNode& node) const;
    /// The part of a node that shows its size, and opens or collapses it.
    [[nodiscard]] QRectF handleOf(const PlacedNode& node) const;
    [[nodiscard]] QRectF bounds() const;
    /// Its label and what became of it.
    [[nodiscard]] QString describe(const PlacedNode& node) const;

    void paint(QPainter& painter, const QRectF& visible, const Theme& theme) const;
    static void paintShape(QPainter& painter, const QRectF& box, Fate fate, const QColor& fill,
                           const Theme& theme);
    static QColor colourOf(Fate fate, const Theme& theme);

private:
    [[nodiscard]] Fate fateOf(const PlacedNode& node) const;
    [[nodiscard]] QString labelOf(const PlacedNode& node) const;
    void paintEdge(QPainter& painter, const PlacedNode& node, const Theme& theme) const;
    void paintNode(QPainter& painter, const PlacedNode& node, const Theme& theme) const;
    void paintHandle(QPainter& painter, const PlacedNode& node, const Theme& theme) const;

    PuzzlePtr puzzle_;
    Step step_;
    std::vector<PlacedNode> nodes_;
    double nodeWidth_ = 0;
};

} // namespace huisu
