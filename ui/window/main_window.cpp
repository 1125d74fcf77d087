#include "ui/window/main_window.h"

#include "core/workspace/watch_session.h"
#include "ui/board/board_view.h"
#include "ui/lesson/lesson_panel.h"
#include "ui/program/program_panel.h"
#include "ui/watch/transport.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/window/menus.h"
#include "ui/window/preferences.h"
#include "ui/window/reading_panel.h"
#include "ui/window/stage.h"
#include "ui/window/tool_commands.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDropEvent>
#include <QLayout>
#include <QMenuBar>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QTimer>
#include <QToolBar>
#include <QToolButton>

namespace huisu {

namespace {

constexpr auto kGeometryKey = "window/geometry";
constexpr QSize kUsualSize(1440, 860);
/// Left free on the screen for a title bar and a frame, whose sizes are not known before the window is shown.
constexpr QSize kRoomForTheFrame(8, 40);

bool takesTyping(const QWidget& widget) {
    const auto* text = qobject_cast<const QPlainTextEdit*>(&widget);
    return widget.inherits("QLineEdit") || widget.inherits("QAbstractSpinBox") ||
           (text != nullptr && !text->isReadOnly());
}

bool takesUpAndDown(const QWidget& widget) {
    return widget.inherits("QAbstractItemView") || widget.inherits("QAbstractSlider") ||
           widget.inherits("QComboBox") || widget.inherits("QPlainTextEdit");
}

} // namespace

MainWindow::MainWindow()
    : actions_(this),
      stage_(new Stage(workspace_, actions_, this)),
      program_(new ProgramPanel(workspace_, this)),
      reading_(new ReadingPanel(workspace_, this)),
      lesson_(new LessonPanel(workspace_.lessonSession(), actions_, this)),
      files_(workspace_, actions_, *reading_, this),
      recovery_(workspace_) {
    setWindowIcon(QIcon(":/icons/huisu.svg"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    auto* middle = new QSplitter(this);
    middle->setChildrenCollapsible(false);
    for (QWidget* part : std::initializer_list<QWidget*>{stage_, program_, reading_, lesson_})
        middle->addWidget(part);
    middle->setStretchFactor(0, 1);
    setCentralWidget(middle);
    addBottomBar();
    const auto* preferences = new Preferences(workspace_, actions_, this);
    const Menus menus(workspace_, actions_, this);
    menus.fillMenuBar({files_.recentMenu(), transport_->cutMenu(), preferences->languageMenu()});
    topBar_ = menus.makeTopBar();
    addToolBar(topBar_);
    connect(&actions_, &Actions::triggered, &workspace_, &Workspace::perform);
    connectToolCommands(workspace_, actions_, *stage_);

    actions_.on(Command::Quit, this, [this] { close(); });
    // The course is presented too, but leaves the window its size.
    actions_.on(Command::Present, this, [this] {
        setWindowState(windowState().setFlag(Qt::WindowFullScreen, workspace_.isPresenting()));
    });
    connect(&workspace_, &Workspace::changed, this,
            [this](const WindowState& now, const WindowState& before) {
                // The focus would pass from a hidden panel to the speed slider, which takes a clicker's keys.
                if (before.presenting != now.presenting)
                    stage_->board()->setFocus();
                if (before.presenting && !now.presenting)
                    setWindowState(windowState().setFlag(Qt::WindowFullScreen, false));
                if (now.mode() != before.mode() || now.showsSearch() != before.showsSearch() ||
                    now.presenting != before.presenting || now.hasLesson != before.hasLesson)
                    arrange();
            });
    workspace_.follow(this, [this](const WindowState& now, const WindowState&) {
        actions_.showState(now);
        showTitle();
    });
    keepTranslated(this, [this] {
        workspace_.retell();
        showTitle();
        // The buttons get their new texts after this.
        QTimer::singleShot(0, this, &MainWindow::fitTopBar);
    });

    if (!restoreGeometry(QSettings().value(kGeometryKey).toByteArray()))
        resize(kUsualSize.boundedTo(screen()->availableSize() - kRoomForTheFrame));
    qApp->installEventFilter(this);
    arrange();
    // Otherwise the first button has it, and Space would press that.
    stage_->board()->setFocus();
}

MainWindow::~MainWindow() {
    // The boards paint what the workspace's animators hold, and would otherwise outlive them.
    qApp->removeEventFilter(this);
    workspace_.disconnect();
    delete lesson_;
    delete reading_;
    delete program_;
    delete stage_;
}

void MainWindow::recover() {
    if (recovery_.restore())
        workspace_.notify(
            {Notice::Warning, tr("Huisu did not close properly last time. Your unsaved work is back.")});
}

void MainWindow::addBottomBar() {
    transport_ = new Transport(workspace_.watchSession(), actions_, this);
    const AnswerSession& answer = workspace_.answerSession();
    connect(&answer, &AnswerSession::progressed, this,
            [this](const Tally& tally) { transport_->showTally(tr("Solving"), tally); });
    connect(&answer, &AnswerSession::solved, this, [this, &answer] {
        const Outcome& outcome = answer.report()->outcome;
        transport_->showTally(tr("Fast search, %1 ms").arg(outcome.seconds * 1000, 0, 'f', 1), outcome.tally);
    });

    bottomBar_ = new QToolBar(this);
    bottomBar_->setObjectName("bottom");
    bottomBar_->setMovable(false);
    transport_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bottomBar_->addWidget(transport_);
    addToolBar(Qt::BottomToolBarArea, bottomBar_);
}

void MainWindow::arrange() {
    const WindowState& state = workspace_.state();
    const bool presenting = state.presenting;
    lesson_->setVisible(state.hasLesson && !presenting);
    program_->setVisible(state.mode() == Mode::Program);
    menuBar()->setVisible(!presenting);
    topBar_->setVisible(!presenting);
    fitTopBar();
    transport_->setPlain(state.presentsLesson());
    bottomBar_->setVisible(state.showsSearch());
    // The words grow with the window, as the board does.
    const double growth = qMin(width() / 1366.0, height() / 768.0);
    // A lesson's note has the large type, and needs the room for it.
    const double emphasis = !presenting ? 0.9 : state.hasStops ? 1 : 1.25;
    const double least = !presenting ? 1 : state.hasStops ? 1.05 : 1.15;
    stage_->setScale(qMax(least, emphasis * growth), presenting);
}

/// Where the bar is too narrow, its buttons give up their words, the least needed first.
void MainWindow::fitTopBar() {
    QList<QToolButton*> buttons;
    for (const Command command : {Command::Export, Command::Examples, Command::Solve}) {
        buttons << topBar_->findChild<QToolButton*>(actions_[command]->objectName());
        buttons.back()->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    for (QToolButton* button : std::as_const(buttons)) {
        topBar_->layout()->invalidate();
        if (topBar_->sizeHint().width() > width())
            button->setToolButtonStyle(Qt::ToolButtonIconOnly);
    }
}

void MainWindow::showTitle() {
    setWindowTitle(tr("%1[*] — Huisu").arg(QString(workspace_.state().name).replace("[*]", "[*][*]")));
    setWindowModified(workspace_.state().modified);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    commitTypedNumber(this);
    if (!files_.mayDiscardLessonAnd(workspace_.documents()))
        return event->ignore();
    workspace_.setPresenting(false);
    QSettings().setValue(kGeometryKey, saveGeometry());

    event->accept();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    if (!program_->take(event->mimeData()->urls()))
        files_.take(*event->mimeData());
    event->acceptProposedAction();
}

/// While a search is watched, these keys drive it wherever the focus is, unless text is being typed.
bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    // Widgets first: other events may come from a worker, by a way that ThreadSanitizer cannot follow.
    if (!watched->isWidgetType() || event->type() != QEvent::KeyPress || !workspace_.state().showsSearch())
        return false;
    auto* widget = static_cast<QWidget*>(watched);
    const auto* key = static_cast<QKeyEvent*>(event);
    if (widget->window() != this || takesTyping(*widget) || widget == menuBar() ||
        (key->modifiers() & ~Qt::KeypadModifier) != 0)
        return false;

    const bool isList = takesUpAndDown(*widget);
    auto* button = qobject_cast<QAbstractButton*>(widget);
    if (key->key() == Qt::Key_Space)
        actions_[Command::Run]->trigger();
    else if (key->key() == Qt::Key_Right || (key->key() == Qt::Key_Down && !isList))
        actions_[Command::Forward]->trigger();
    else if (key->key() == Qt::Key_Left || (key->key() == Qt::Key_Up && !isList))
        actions_[Command::Back]->trigger();
    else if ((key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter) && button != nullptr)
        button->click(); // in place of Space
    else
        return false;
    return true;
}

/// These keys are not shortcuts, since a focused button or editor has first call on them.
void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space)
        actions_[Command::Run]->trigger();
    else if (event->key() == Qt::Key_Escape)
        workspace_.setPresenting(false);
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::resizeEvent(QResizeEvent* event) {
    QMainWindow::resizeEvent(event);

    arrange();
}

} // namespace huisu

#include "moc_main_window.cpp"
