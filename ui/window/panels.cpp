#include "ui/window/panels.h"

#include "core/workspace/watch_session.h"
#include "core/workspace/workspace.h"
#include "ui/watch/code_panel.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QLabel>
#include <QMainWindow>
#include <QToolButton>

namespace huisu {

namespace {

QWidget* titleBarFor(QDockWidget* dock) {
    auto* bar = new QWidget(dock);
    makePanel(bar);
    QLabel* title = plainLabel(bar, "heading");
    QObject::connect(dock, &QWidget::windowTitleChanged, title, &QLabel::setText);
    auto* close = new QAction(iconNamed("close", &Theme::muted), {}, bar);
    QObject::connect(close, &QAction::triggered, dock, &QWidget::close);
    keepTranslated(bar, [close] { labelAction(close, Panels::tr("Close the panel")); });
    QToolButton* button = buttonFor(close, bar);
    button->setIconSize({14, 14});
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(10, 3, 4, 0);
    layout->addWidget(title, 1);
    layout->addWidget(button);
    return bar;
}

} // namespace

Panels::Panels(Workspace& workspace, QMainWindow* window) : workspace_(workspace), window_(window) {
    addCodePanel();
}

QList<QAction*> Panels::toggles() const {
    QList<QAction*> actions;
    for (const QDockWidget* dock : docks_)
        actions << dock->toggleViewAction();
    return actions;
}

void Panels::setPutAway(bool away) {
    if (away == putAway_.has_value())
        return;
    if (away)
        putAway_.emplace();
    for (QDockWidget* dock : std::as_const(docks_)) {
        if (away && !dock->isHidden())
            putAway_->append(dock);
        dock->setVisible(!away && putAway_->contains(dock));
        dock->toggleViewAction()->setEnabled(!away);
    }
    if (!away)
        putAway_.reset();
}

QDockWidget* Panels::addDock(const char* name, const char* title, QWidget* content) {
    auto* dock = new QDockWidget(window_);
    dock->setObjectName(name);
    dock->setFeatures(QDockWidget::DockWidgetClosable);
    dock->toggleViewAction()->setObjectName(QString(name) + "Toggle");
    dock->setTitleBarWidget(titleBarFor(dock));
    dock->setWidget(content);
    keepTranslated(dock, [dock, title] { dock->setWindowTitle(tr(title)); });
    window_->addDockWidget(Qt::RightDockWidgetArea, dock);
    dock->hide();
    docks_ << dock;
    return dock;
}

void Panels::addCodePanel() {
    auto* code = new CodePanel;
    addDock("codeDock", QT_TR_NOOP("Code"), code);
    workspace_.follow(this, [code](const WindowState& now, const WindowState& before) {
        if (now.kind != before.kind || now.settings != before.settings)
            code->showSettings(*now.kind, now.settings);
    });
    connect(&workspace_.watchSession(), &WatchSession::stepped, code,
            [code](const Snapshot& snapshot) { code->showStep(&snapshot); });
    connect(&workspace_.watchSession(), &WatchSession::cleared, code, [code] { code->showStep(nullptr); });
}

} // namespace huisu

#include "moc_panels.cpp"
