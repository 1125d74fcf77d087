#pragma once

#include "ui/board/puzzle_ui.h"
#include "ui/puzzles/cryptarithm/draft.h"

#include <functional>

namespace huisu::cryptarithm {

/// The sum written in columns, typed into like text.
class SumEditor final : public Editor {
    Q_OBJECT

public:
    explicit SumEditor(QWidget* parent);

    void setPuzzle(const PuzzlePtr& puzzle) override;
    QWidget* createTools(QWidget* parent) override;

    [[nodiscard]] const Draft& draft() const { return draft_; }
    [[nodiscard]] int base() const { return sum_.base; }
    /// The user has set the rules, so the form no longer follows what is typed into this sum.
    void keepForm() { formIsChosen_ = true; }
    /// Proposes the changed draft, unless it passes a limit; then it says which.
    void change(const std::function<void(Draft&)>& edit, bool isTyping = false);

    [[nodiscard]] QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;

signals:
    /// The words, the rules or the caret.
    void draftChanged();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintOverlay(QPainter& painter, const Theme& theme) override;

private:
    void type(const QString& text);
    void moveCaret(int row, int column);
    void showCaret();
    [[nodiscard]] QRectF caretBox() const;

    Draft draft_;
    Sum sum_;
    std::vector<Flaw> flaws_;
    QString composing_; ///< What the input method has not committed yet.
    bool formIsChosen_ = false;
    bool wasTyping_ = false; ///< A run of letters in one word is undone as one.
};

} // namespace huisu::cryptarithm
