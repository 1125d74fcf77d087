#pragma once

#include <QColor>

namespace huisu {

/// The colours of everything that Huisu draws itself. The four meanings differ in lightness as well as in
/// hue, and are always drawn with a shape or a word too.
struct Theme {
    bool isDark = false;
    QColor window;  ///< behind the panels
    QColor surface; ///< panels, and the ground that a board stands on
    QColor sunken;  ///< empty cells and tracks
    QColor line;
    QColor text;
    QColor muted;     ///< axes, candidates, captions
    QColor accent;    ///< the choice being tried; the selection
    QColor solved;    ///< solutions
    QColor cut;       ///< cuts, clashes and errors
    QColor backtrack; ///< undoing; warnings

    /// What is disabled, or in the background.
    [[nodiscard]] QColor faint() const;

    static const Theme& light();
    static const Theme& dark();
    /// The one that the application's palette belongs to.
    static const Theme& current();
};

/// `from` at 0, `to` at 1.
QColor mixed(const QColor& from, const QColor& to, double share);
QColor faded(QColor colour, double opacity);

} // namespace huisu
