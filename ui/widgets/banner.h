#pragma once

#include "core/workspace/state.h"
#include "ui/widgets/theme.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace huisu {

/// The strip in which a notice stands. It has room for two lines, so that a message never
/// covers the board or moves it under the mouse.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    void setNotice(const Notice& notice);
    [[nodiscard]] const Notice& notice() const { return notice_; }
    void setScale(double factor);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Notice notice_;
    QLabel* label_;
    QPushButton* open_;
};

} // namespace huisu
