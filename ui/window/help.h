#pragma once

#include <QCoreApplication>

class QDialog;
class QWidget;

namespace huisu {

class Kind;

/// The pages of the Help menu.
class Help {
    Q_DECLARE_TR_FUNCTIONS(huisu::Help)

public:
    static QDialog* rules(const Kind& kind, QWidget* window);
    /// Made from the window's own actions, so that it cannot fall out of date.
    static QDialog* shortcuts(QWidget* window);
    static QDialog* about(QWidget* window);
};

} // namespace huisu
