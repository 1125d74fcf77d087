#pragma once

#include "core/documents/account.h"

#include <QPlainTextEdit>

namespace huisu {

/// The lines of a text that was read, each marked with what became of it.
class MarkedText : public QPlainTextEdit {
    Q_OBJECT

public:
    enum class Mark { Used, Faulty, PassedOver, OtherPuzzle, Note };

    explicit MarkedText(QWidget* parent);

    /// `used` are the lines of the puzzle on the board, or with `isFaulty` of the one that cannot be read.
    /// `places` are pointed out. Of a long text, only the part around them all is shown.
    void showText(const Account& account, LineSpan used, bool isFaulty,
                  const std::vector<Diagnostic>& places);
    /// Of a line of the text, if it is shown and not blank.
    [[nodiscard]] std::optional<Mark> markOf(int line) const;
    /// What the marks that are shown mean, as rich text.
    [[nodiscard]] QString key() const;

private:
    void append(const Line& line, const std::vector<Diagnostic>& places);

    QMap<int, Mark> marks_;
};

} // namespace huisu
