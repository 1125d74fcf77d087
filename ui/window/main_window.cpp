#include "ui/window/main_window.h"

#include "core/workspace/watch_session.h"
#include "ui/watch/transport.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/window/menus.h"
#include "ui/window/preferences.h"
#include "ui/window/stage.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QToolBar>

namespace huisu {

namespace {

constexpr auto kGeometryKey = "window/geometry";
constexpr QSize kUsualSize(1280, 820);
constexpr int kRoomForToolsAndPanels = 1200;

} // namespace

MainWindow::MainWindow()
    : actions_(this),
      stage_(new Stage(workspace_, actions_, this)),
      files_(workspace_, actions_, this),
      panels_(workspace_, actions_, this),
      recovery_(workspace_.documents()) {
    setWindowIcon(QIcon(":/icons/huisu.svg"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setCentralWidget(stage_);
    addBottomBar();
    const auto* preferences = new Preferences(workspace_, actions_, this);
    const Menus menus(workspace_, actions_, this);
    menus.fillMenuBar(
        {files_.recentMenu(), transport_->cutMenu(), preferences->languageMenu(), panels_.toggles()});
    topBar_ = menus.makeTopBar();
    addToolBar(topBar_);
    connect(&actions_, &Actions::triggered, &workspace_, &Workspace::perform);
    connectToolCommands(workspace_, actions_, *stage_);

    actions_.on(Command::Quit, this, [this] { close(); });
    actions_[Command::Present]->setCheckable(true);
    connect(actions_[Command::Present], &QAction::toggled, this, &MainWindow::setPresenting);
    connect(&workspace_, &Workspace::changed, this,
            [this](const WindowState& now, const WindowState& before) {
                if (now.mode() != before.mode())
                    arrange();
            });
    workspace_.follow(this, [this](const WindowState& now, const WindowState&) {
        actions_.showState(now);
        showTitle();
    });
    keepTranslated(this, [this] {
        workspace_.retell();
        showTitle();
    });

    if (!restoreGeometry(QSettings().value(kGeometryKey).toByteArray()))
        resize(kUsualSize.boundedTo(screen()->availableSize()));
    panels_.restoreLayout();
    arrange();
}

MainWindow::~MainWindow() {
    // The boards paint what the workspace's animators hold, and would otherwise outlive them.
    workspace_.disconnect();
    delete stage_;
}

void MainWindow::recover() {
    if (!recovery_.restore().empty())
        workspace_.notify(
            {Notice::Warning, tr("Huisu did not close properly last time. Your unsaved work is back.")});
}

void MainWindow::addBottomBar() {
    auto* content = new QWidget(this);
    sentence_ = plainLabel(content);
    sentence_->setObjectName("sentence");
    sentence_->setIndent(6);
    sentence_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    sentence_->setText(workspace_.sentence());
    connect(&workspace_, &Workspace::sentenceChanged, sentence_, &QLabel::setText);

    transport_ = new Transport(workspace_.watchSession(), actions_, content);
    const AnswerSession& answer = workspace_.answerSession();
    connect(&answer, &AnswerSession::progressed, this, [this](const Tally& tally) {
        transport_->showTally(tr("Solving"), tally, workspace_.document().kind());
    });
    connect(&answer, &AnswerSession::solved, this, [this, &answer] {
        const Outcome& outcome = answer.report()->outcome;
        transport_->showTally(tr("Fast search, %1 ms").arg(outcome.seconds * 1000, 0, 'f', 1), outcome.tally,
                              workspace_.document().kind());
    });

    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    layout->addWidget(sentence_);
    layout->addWidget(transport_);
    auto* bar = new QToolBar(this);
    bar->setObjectName("bottom");
    bar->setMovable(false);
    content->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(content);
    addToolBar(Qt::BottomToolBarArea, bar);
}

void MainWindow::setPresenting(bool presenting) {
    commitTypedNumber(this);
    if (presenting && workspace_.state().mode() == Mode::Draw)
        workspace_.perform(Command::WatchMode);
    arrange();
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, presenting));
}

void MainWindow::arrange() {
    const bool presenting = actions_[Command::Present]->isChecked();
    const bool playing = workspace_.state().mode() == Mode::Play;
    const bool cramped = workspace_.state().mode() == Mode::Draw && width() < kRoomForToolsAndPanels;
    panels_.setPutAway(presenting || playing || cramped);
    menuBar()->setVisible(!presenting);
    topBar_->setVisible(!presenting);
    transport_->setVisible(!playing);

    // The words grow with the window, as the board does.
    const double growth = qMax(1.0, qMin(width() / 1400.0, height() / 860.0));
    scaleFont(sentence_, growth * (presenting ? 1.9 : 1.25));
    sentence_->setFixedHeight(2 * sentence_->fontMetrics().lineSpacing() + 4);
    stage_->banner()->setScale(growth * (presenting ? 1.35 : 1));
}

void MainWindow::showTitle() {
    setWindowTitle(tr("%1[*] — Huisu").arg(QString(workspace_.state().name).replace("[*]", "[*][*]")));
    setWindowModified(workspace_.state().modified);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    commitTypedNumber(this);
    for (Document* document : workspace_.documents()) {
        if (!files_.mayDiscard(*document))
            return event->ignore();
    }
    actions_[Command::Present]->setChecked(false);
    QSettings().setValue(kGeometryKey, saveGeometry());
    panels_.saveLayout();
    event->accept();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    files_.take(*event->mimeData());
    event->acceptProposedAction();
}

/// These keys are not shortcuts, since a focused button, list or editor has first call on them.
void MainWindow::keyPressEvent(QKeyEvent* event) {
    const bool watching = workspace_.state().mode() == Mode::Watch;
    if (event->key() == Qt::Key_Space)
        actions_[Command::Run]->trigger();
    else if (watching && event->key() == Qt::Key_Right)
        actions_[Command::Forward]->trigger();
    else if (watching && event->key() == Qt::Key_Left)
        actions_[Command::Back]->trigger();
    else if (event->key() == Qt::Key_Escape)
        actions_[Command::Present]->setChecked(false);
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::resizeEvent(QResizeEvent* event) {
    QMainWindow::resizeEvent(event);
    if (event->oldSize().width() > 0 && !isFullScreen())
        panels_.scaleWidths(static_cast<double>(width()) / event->oldSize().width());
    arrange();
}

} // namespace huisu

#include "moc_main_window.cpp"
