#include "ui/window/panels.h"

#include "core/workspace/watch_session.h"
#include "core/workspace/workspace.h"
#include "ui/tree/tree_panel.h"
#include "ui/watch/answer_panel.h"
#include "ui/watch/bookmarks_panel.h"
#include "ui/watch/code_panel.h"
#include "ui/watch/techniques_panel.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QLabel>
#include <QMainWindow>
#include <QSettings>
#include <QToolButton>

namespace huisu {

namespace {

constexpr auto kLayoutKey = "window/layout";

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

Panels::Panels(Workspace& workspace, const Actions& actions, QMainWindow* window)
    : workspace_(workspace), window_(window) {
    addDock("treeDock", QT_TR_NOOP("Search tree"), new TreePanel(workspace.watchSession()));
    addAnswerPanel(actions);
    addSearchPanels();
    addBookmarksPanel(actions);
    actions.on(Command::ResetLayout, this, [this] { resetLayout(); });
}

QList<QAction*> Panels::toggles() const {
    QList<QAction*> actions;
    for (const QDockWidget* dock : docks_)
        actions << dock->toggleViewAction();
    return actions;
}

void Panels::setPutAway(bool away) {
    if (away != layoutPutAway_.isEmpty())
        return;
    if (!away) {
        window_->restoreState(std::exchange(layoutPutAway_, {}));
        return;
    }
    layoutPutAway_ = window_->saveState();
    for (QDockWidget* dock : std::as_const(docks_))
        dock->hide();
}

void Panels::scaleWidths(double factor) {
    const auto shown = std::ranges::find_if(
        docks_, [](const QDockWidget* dock) { return !dock->visibleRegion().isEmpty(); });
    if (shown != docks_.end())
        window_->resizeDocks({*shown}, {qRound((*shown)->width() * factor)}, Qt::Horizontal);
}

void Panels::restoreLayout() {
    resetLayout();
    window_->restoreState(QSettings().value(kLayoutKey).toByteArray());
}

void Panels::saveLayout() const {
    QSettings().setValue(kLayoutKey, layoutPutAway_.isEmpty() ? window_->saveState() : layoutPutAway_);
}

QDockWidget* Panels::addDock(const char* name, const char* title, QWidget* content) {
    auto* dock = new QDockWidget(window_);
    dock->setObjectName(name);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    dock->setTitleBarWidget(titleBarFor(dock));
    dock->setWidget(content);
    keepTranslated(dock, [dock, title] { dock->setWindowTitle(tr(title)); });
    connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise);
    docks_ << dock;
    return dock;
}

void Panels::addAnswerPanel(const Actions& actions) {
    AnswerSession& answer = workspace_.answerSession();
    QDockWidget* dock = addDock("answerDock", QT_TR_NOOP("Answer"), new AnswerPanel(workspace_, actions));
    connect(&answer, &AnswerSession::changed, dock, [&answer, dock] {
        if (answer.report() && answer.report()->outcome.solution)
            dock->raise();
    });
    connect(&answer, &AnswerSession::solved, this, [this, dock] {
        if (layoutPutAway_.isEmpty())
            dock->show();
    });
}

void Panels::addSearchPanels() {
    auto* techniques = new TechniquesPanel;
    auto* code = new CodePanel;
    addDock("techniquesDock", QT_TR_NOOP("Techniques"), techniques);
    addDock("codeDock", QT_TR_NOOP("Code"), code);
    workspace_.follow(this, [techniques, code](const WindowState& now, const WindowState& before) {
        if (now.kind == before.kind && now.settings == before.settings)
            return;
        techniques->showSettings(*now.kind, now.settings);
        code->showSettings(*now.kind, now.settings);
    });
    connect(techniques, &TechniquesPanel::chosen, this, [this](TechniqueSet chosen, bool counting) {
        workspace_.document().setSearch(chosen, counting);
    });
    connect(&workspace_.watchSession(), &WatchSession::stepped, this,
            [this, techniques, code](const Snapshot& snapshot) {
                techniques->showTally(snapshot.tally);
                code->showStep(*workspace_.puzzle(), snapshot);
            });
    connect(&workspace_.watchSession(), &WatchSession::cleared, this, [techniques, code] {
        techniques->showTally({});
        code->clearStep();
    });
}

void Panels::addBookmarksPanel(const Actions& actions) {
    auto* panel = new BookmarksPanel(workspace_.watchSession(), actions);
    QDockWidget* dock = addDock("bookmarksDock", QT_TR_NOOP("Bookmarks"), panel);
    actions.on(Command::Bookmark, dock, [dock] { dock->raise(); });
    workspace_.follow(
        panel, [panel](const WindowState& now, const WindowState&) { panel->showBookmarks(now.bookmarks); });
    connect(panel, &BookmarksPanel::edited, this, [this](const std::vector<Bookmark>& bookmarks) {
        workspace_.document().setBookmarks(bookmarks);
    });
    connect(panel, &BookmarksPanel::chosen, &workspace_, &Workspace::watchAt);
}

void Panels::resetLayout() {
    layoutPutAway_.clear();
    for (QDockWidget* dock : std::as_const(docks_)) {
        window_->addDockWidget(Qt::RightDockWidgetArea, dock);
        dock->show();
    }
    for (QDockWidget* dock : docks_.mid(2))
        window_->tabifyDockWidget(docks_[1], dock);
    docks_[2]->raise();
    window_->resizeDocks({docks_[0]}, {qMax(340, window_->width() / 3)}, Qt::Horizontal);
    window_->resizeDocks(docks_.first(2), {window_->height() * 5 / 4, window_->height()}, Qt::Vertical);
}

} // namespace huisu

#include "moc_panels.cpp"
