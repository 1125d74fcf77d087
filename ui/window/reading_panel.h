#pragma once

#include "core/documents/account.h"

#include <QWidget>

class QButtonGroup;
class QLabel;
class QVBoxLayout;

namespace huisu {

class MarkedText;
class Workspace;

/// Stands beside the editor after a doubtful paste or open, for as long as the board holds one of the
/// readings: it has the warnings, a button for each reading, and the text with its lines marked.
class ReadingPanel : public QWidget {
    Q_OBJECT

public:
    ReadingPanel(Workspace& workspace, QWidget* parent);

    /// Of an entry that has just been put on the board, or refused. It stays away where nothing is in doubt.
    void explain(std::shared_ptr<const Account> account, std::size_t index);
    [[nodiscard]] std::optional<Diagnostic> firstWarning() const;

protected:
    void changeEvent(QEvent* event) override;

private:
    struct Reading {
        QString name; ///< empty for the reader's own
        PuzzlePtr puzzle;
        LineSpan lines;
    };

    void listReadings();
    void refresh();

    Workspace& workspace_;
    std::shared_ptr<const Account> account_;
    std::vector<Diagnostic> messages_;
    /// The first is the reader's own. Where that failed, it has the puzzle that stayed on the board.
    std::vector<Reading> readings_;
    bool hasFailed_ = false;
    QLabel* message_;
    QLabel* prompt_;
    QButtonGroup* buttons_;
    QVBoxLayout* choices_;
    MarkedText* text_;
    QLabel* key_;
};

} // namespace huisu
