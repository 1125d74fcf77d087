#pragma once

#include <QWidget>

class QLabel;
class QPushButton;
class QScrollArea;

namespace huisu {

class Actions;
class LessonSession;
class OptionButton;

/// What the learner reads while a lesson is presented: the stop's note in large type, its question and then
/// the answer, with the buttons that lead on.
class LessonCard : public QWidget {
    Q_OBJECT

public:
    LessonCard(LessonSession& lesson, const Actions& actions, QWidget* parent = nullptr);

    void setScale(double factor);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void showQuestion();
    [[nodiscard]] QString nextText() const;
    void fit();

    LessonSession& lesson_;
    QLabel* place_;
    QPushButton* back_;
    QPushButton* next_;
    QPushButton* leave_;
    QWidget* body_;
    QScrollArea* scroller_;
    QLabel* heading_;
    QLabel* note_;
    QLabel* question_;
    std::vector<OptionButton*> options_;
    QLabel* hint_;
    QLabel* verdict_;
    QLabel* answer_;
    QLabel* explanation_;
    double scale_ = 1;
};

} // namespace huisu
