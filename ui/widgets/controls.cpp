#include "ui/widgets/controls.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QEvent>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>
#include <QStyle>
#include <QToolButton>
#include <QWidget>

namespace huisu {

QLabel* plainLabel(QWidget* parent, const char* role) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setProperty("role", role);
    return label;
}

QLabel* labelFor(QWidget* field, const QString& text) {
    auto* label = new QLabel(text, field->parentWidget());
    label->setBuddy(field);
    return label;
}

QSpinBox* numberField(const QString& name, int lowest, int highest, int value, QWidget* parent) {
    auto* field = new QSpinBox(parent);
    field->setObjectName(name);
    field->setRange(lowest, highest);
    field->setValue(value);
    return field;
}

void commitTypedNumber(QWidget* window) {
    if (auto* field = qobject_cast<QAbstractSpinBox*>(window->focusWidget()))
        field->interpretText();
}

QPushButton* sideButton(const QString& name, const QString& text, QWidget* parent) {
    auto* button = new QPushButton(text, parent);
    button->setObjectName(name);
    button->setAutoDefault(false);
    return button;
}

QToolButton* buttonFor(QAction* action, QWidget* parent, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton(parent);
    button->setDefaultAction(action);
    button->setObjectName(action->objectName());
    button->setToolButtonStyle(style);
    button->setIconSize({20, 20});
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QToolButton* wideButtonFor(QAction* action, QWidget* parent) {
    QToolButton* button = buttonFor(action, parent, Qt::ToolButtonTextBesideIcon);
    button->setProperty("role", "outlined");
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return button;
}

QWidget* segmentsFor(const QList<QAction*>& actions, QWidget* parent) {
    auto* frame = new QFrame(parent);
    frame->setProperty("role", "segments");
    auto* layout = new QHBoxLayout(frame);
    layout->setContentsMargins(2, 2, 2, 2);
    layout->setSpacing(0);
    for (QAction* action : actions) {
        QToolButton* button = buttonFor(
            action, frame, action->icon().isNull() ? Qt::ToolButtonTextOnly : Qt::ToolButtonTextBesideIcon);
        button->setIconSize({16, 16});
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        layout->addWidget(button);
    }
    return frame;
}

QScrollArea* scrollerFor(QWidget* content, QWidget* parent) {
    auto* scroller = new QScrollArea(parent);
    makePanel(scroller);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(content);
    return scroller;
}

void openDialog(QDialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void showError(const Diagnostic& error, QWidget* parent) {
    auto* box = new QMessageBox(QMessageBox::Warning, "Huisu", error.forWindow(), QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    openDialog(box);
}

void setRole(QWidget* widget, const char* role) {
    if (widget->property("role") == role)
        return;
    // Polishing would reset the font.
    const QFont font = widget->font();
    widget->setProperty("role", role);
    widget->style()->polish(widget);
    widget->setFont(font);
}

void makePanel(QWidget* widget) {
    widget->setProperty("role", "panel");
    widget->setAttribute(Qt::WA_StyledBackground);
}

void scaleFont(QWidget* widget, double factor) {
    QFont font = widget->font();
    font.setPointSizeF(QFontInfo(QApplication::font()).pointSizeF() * factor);
    widget->setFont(font);
}

namespace {

class LanguageWatcher : public QObject {
public:
    LanguageWatcher(QWidget* widget, std::function<void()> setTexts)
        : QObject(widget), setTexts_(std::move(setTexts)) {
        widget->installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::LanguageChange)
            setTexts_();
        return false;
    }

private:
    std::function<void()> setTexts_;
};

} // namespace

void keepTranslated(QWidget* widget, std::function<void()> setTexts) {
    setTexts();
    new LanguageWatcher(widget, std::move(setTexts));
}

} // namespace huisu
