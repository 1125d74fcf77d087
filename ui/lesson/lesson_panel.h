#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;

namespace huisu {

class Actions;
class LessonSession;

/// Where a lesson is made: its title, the list of its stops, and the task and the note of the current one.
class LessonPanel : public QWidget {
    Q_OBJECT

public:
    LessonPanel(LessonSession& lesson, const Actions& actions, QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void visit(int row);
    void layOut(const Actions& actions);
    void connectEdits();
    void refresh();
    void listStops();
    void listTasks();
    /// Whether a key continues the typing that the last edit began.
    bool goesOnTyping(const QWidget* field);

    LessonSession& lesson_;
    QLabel* heading_;
    QLineEdit* title_;
    QListWidget* list_;
    QAction* up_;
    QAction* down_;
    QAction* remove_;
    QComboBox* task_;
    QLabel* question_;
    QPlainTextEdit* note_;
    const QWidget* typingIn_ = nullptr; ///< null after any other change
    bool isEditing_ = false;
};

} // namespace huisu
