#include "ui/window/stage.h"

#include "core/puzzles/puzzles.h"
#include "core/workspace/workspace.h"
#include "ui/play/play_panel.h"
#include "ui/puzzles/puzzles.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QToolButton>

namespace huisu {

namespace {

QWidget* drawingToolsFor(Editor& editor, const Actions& actions) {
    auto* column = new QWidget;
    auto* buttons = new QHBoxLayout;
    for (const Command command :
         {Command::Clear, Command::Generate, Command::Paste, Command::Open, Command::Save})
        buttons->addWidget(buttonFor(actions[command], column));
    buttons->setSpacing(0);
    auto* layout = new QVBoxLayout(column);
    layout->addWidget(editor.createTools(column), 1);
    layout->addLayout(buttons);
    return column;
}

} // namespace

Stage::Stage(Workspace& workspace, const Actions& actions, QWidget* parent)
    : QWidget(parent),
      banner_(new Banner(this)),
      pages_(new QStackedWidget(this)),
      watchBoard_(new BoardView) {
    makePanel(this);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(banner_);
    layout->addWidget(pages_, 1);

    watchBoard_->setObjectName("watchBoard");
    addPage(watchBoard_, nullptr);
    for (const Kind* kind : allKinds())
        addBoardsOf(*kind, workspace, actions);
    workspace.follow(this, std::bind_front(&Stage::showState, this));
    watchBoard_->follow(workspace.animator());
}

void Stage::addBoardsOf(const Kind& kind, Workspace& workspace, const Actions& actions) {
    const PuzzleUi& ui = uiOf(kind);
    const auto [editor, playBoard] =
        boardsOf_[&kind] = {ui.createEditor(nullptr), ui.createPlayBoard(nullptr)};
    PlaySession& play = workspace.playSessionOf(kind);
    editor->setObjectName(kind.id() + "Editor");
    playBoard->setObjectName(kind.id() + "PlayBoard");
    addPage(editor, drawingToolsFor(*editor, actions));
    addPage(playBoard, new PlayPanel(play, actions, playBoard->createTools(nullptr)));
    playBoard->follow(play.animator());
    connect(editor, &Editor::edited, &workspace.documentOf(kind), &Document::edit);
    connect(playBoard, &PlayBoard::moved, &play, &PlaySession::move);
    connect(&play, &PlaySession::gameChanged, playBoard, &PlayBoard::setGame);
}

void Stage::addPage(BoardView* board, QWidget* tools) {
    auto* page = new QWidget(this);
    auto* layout = new QHBoxLayout(page);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    if (tools != nullptr) {
        constexpr int kToolsWidth = 212;
        QScrollArea* column = scrollerFor(tools, page);
        column->setFixedWidth(qMax(kToolsWidth, fontMetrics().averageCharWidth() * 30));
        layout->addWidget(column);
    }
    layout->addWidget(scrollerFor(board, page), 1);
    pages_->addWidget(page);
    pageOf_[board] = page;
}

void Stage::showState(const WindowState& now, const WindowState& before) {
    const Boards boards = boardsOf_[now.kind];
    banner_->setNotice(now.notice);
    watchBoard_->setPainter(uiOf(*now.kind).painter);
    if (now.drawing != before.drawing)
        boards.editor->setPuzzle(now.drawing);
    const std::array<BoardView*, 3> byMode{boards.editor, boards.play, watchBoard_};
    BoardView* board = byMode[static_cast<std::size_t>(now.mode())];
    if (std::exchange(board_, board) == board)
        return;
    pages_->setCurrentWidget(pageOf_[board]);
    board->setFocus();
}

} // namespace huisu
