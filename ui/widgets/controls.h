#pragma once

#include "core/io/error.h"

#include <QList>
#include <functional>

class QAction;
class QDialog;
class QLabel;
class QPushButton;
class QScrollArea;
class QSpinBox;
class QToolButton;
class QWidget;

/// Small widgets in the roles that resources/style.qss knows.
namespace huisu {

/// Wraps, and never takes its text for markup.
QLabel* plainLabel(QWidget* parent, const char* role = "");
/// A label whose mnemonic leads to the field.
QLabel* labelFor(QWidget* field, const QString& text);
QSpinBox* numberField(const QString& name, int lowest, int highest, int value, QWidget* parent);
/// Makes the number that is being typed in a window count, as Enter would.
void commitTypedNumber(QWidget* window);
/// Enter does not press it unless it is made the default.
QPushButton* sideButton(const QString& name, const QString& text, QWidget* parent);
QToolButton* buttonFor(QAction* action, QWidget* parent, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
/// With its text and an outline, as wide as its column.
QToolButton* wideButtonFor(QAction* action, QWidget* parent);
/// Buttons joined into one control, of which one is chosen.
QWidget* segmentsFor(const QList<QAction*>& actions, QWidget* parent);
QScrollArea* scrollerFor(QWidget* content, QWidget* parent);
/// Shows a dialog over its window without waiting for it, and deletes it when it closes.
void openDialog(QDialog* dialog);
/// In a box of its own, for a dialog that has no banner.
void showError(const Diagnostic& error, QWidget* parent);
/// Of a widget that may be shown already.
void setRole(QWidget* widget, const char* role);
void makePanel(QWidget* widget);
void scaleFont(QWidget* widget, double factor);

/// Calls `setTexts` now, and again whenever the language changes while the widget lives.
void keepTranslated(QWidget* widget, std::function<void()> setTexts);

} // namespace huisu
