#include "ui/window/stage.h"

#include "core/puzzles/puzzles.h"
#include "core/workspace/workspace.h"
#include "ui/lesson/lesson_card.h"
#include "ui/play/play_panel.h"
#include "ui/puzzles/puzzles.h"
#include "ui/watch/story_card.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/keys.h"
#include "ui/window/search_side.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

namespace huisu {

namespace {

constexpr int kNarrowestBoard = 300;

QWidget* drawingToolsFor(Editor& editor, const Actions& actions) {
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->addWidget(editor.createTools(column), 1);
    for (const Command command : {Command::Clear, Command::Generate})
        layout->addWidget(wideButtonFor(actions[command], column));
    return column;
}

QScrollArea* columnFor(QWidget* tools) {
    constexpr int kToolsWidth = 212;
    QScrollArea* column = scrollerFor(tools, nullptr);
    column->setFixedWidth(qMax(kToolsWidth, tools->fontMetrics().averageCharWidth() * 30));
    return column;
}

QWidget* drawingPageFor(Editor* editor, const Actions& actions) {
    auto* page = new QWidget;
    auto* layout = new QHBoxLayout(page);
    layout->setContentsMargins({});
    layout->addWidget(columnFor(drawingToolsFor(*editor, actions)));
    layout->addWidget(scrollerFor(editor, page), 1);
    return page;
}

/// Keeps the controls right beside the board, and the two in the middle.
class PlayPage : public QWidget {
public:
    PlayPage(BoardView* board, QWidget* controls) : board_(board), scroller_(scrollerFor(board, this)) {
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        layout->addStretch();
        layout->addWidget(scroller_, 1);
        layout->addWidget(columnFor(controls));
        layout->addStretch();
        connect(&board->animator(), &Animator::sceneChanged, this, &PlayPage::fit);
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { fit(); }

private:
    void fit() {
        constexpr int kRoomForAScrollBar = 12;
        scroller_->setMaximumWidth(board_->widthFor(height()) + kRoomForAScrollBar);
    }

    BoardView* board_;
    QScrollArea* scroller_;
};

} // namespace

Stage::Stage(Workspace& workspace, const Actions& actions, QWidget* parent)
    : QWidget(parent),
      goal_(plainLabel(this, "heading")),
      rules_(plainLabel(this, "muted")),
      banner_(new Banner(this)),
      pages_(new QStackedWidget(this)),
      watchBoard_(new BoardView),
      keys_(new KeyStrip(KeyStrip::kBoardWidth, this)),
      story_(new StoryCard(workspace, actions, this)),
      side_(new SearchSide(workspace, actions, this)),
      card_(new LessonCard(workspace.lessonSession(), actions, this)),
      rightHalf_(new QWidget(this)),
      halves_(new QHBoxLayout(this)) {
    makePanel(this);
    goal_->setObjectName("goal");
    rules_->setObjectName("rulesInBrief");
    keys_->setObjectName("boardKeys");
    goal_->setContentsMargins(14, 6, 8, 0);
    rules_->setContentsMargins(14, 1, 8, 0);
    auto* half = new QWidget(this);
    auto* column = new QVBoxLayout(half);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (QWidget* part : std::initializer_list<QWidget*>{goal_, rules_, banner_, pages_, keys_, story_})
        column->addWidget(part, part == pages_ ? 1 : 0);
    // The pages that are hidden must not ask for room.
    half->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    half->setMinimumWidth(kNarrowestBoard);
    auto* right = new QVBoxLayout(rightHalf_);
    right->setContentsMargins({});
    right->setSpacing(0);
    right->addWidget(card_);
    right->addWidget(side_, 1);
    right->addStretch();
    halves_->setContentsMargins({});
    halves_->setSpacing(0);
    halves_->addWidget(half, 2);
    halves_->addWidget(rightHalf_, 2);

    watchBoard_->setObjectName("watchBoard");
    addPage(watchBoard_, scrollerFor(watchBoard_, this));
    for (const Kind* kind : allKinds())
        addBoardsOf(*kind, workspace, actions);
    workspace.follow(this, std::bind_front(&Stage::showState, this));
    watchBoard_->follow(workspace.animator());
    connect(&workspace.animator(), &Animator::sceneChanged, this,
            [this] { keys_->setKeys(watchBoard_->keys()); });
    keepTranslated(this, [this, &workspace] { showGoal(workspace.state()); });
}

void Stage::setScale(double factor, bool presenting) {
    scaleFont(goal_, 1.3 * factor);
    scaleFont(rules_, factor);
    banner_->setScale(factor);
    keys_->setScale(factor);
    story_->setScale(factor);
    card_->setScale(factor);
    side_->setScale(factor, presenting);
}

void Stage::addBoardsOf(const Kind& kind, Workspace& workspace, const Actions& actions) {
    const PuzzleUi& ui = uiOf(kind);
    const auto [editor, playBoard] =
        boardsOf_[&kind] = {ui.createEditor(nullptr), ui.createPlayBoard(nullptr)};
    PlaySession& play = workspace.playSessionOf(kind);
    editor->setObjectName(kind.id() + "Editor");
    playBoard->setObjectName(kind.id() + "PlayBoard");
    playBoard->follow(play.animator());
    addPage(editor, drawingPageFor(editor, actions));
    addPage(playBoard,
            new PlayPage(playBoard, new PlayPanel(play, actions, playBoard->createTools(nullptr))));
    connect(editor, &Editor::edited, &workspace.documentOf(kind), &Document::edit);
    connect(playBoard, &PlayBoard::moved, &play, &PlaySession::move);
    connect(&play, &PlaySession::gameChanged, playBoard, &PlayBoard::setGame);
    connect(&play, &PlaySession::hinted, playBoard,
            [board = playBoard](const Scene& hint) { board->followHint(*hint.phases.back().picture); });
}

void Stage::addPage(BoardView* board, QWidget* page) {
    pages_->addWidget(page);
    pageOf_[board] = page;
}

void Stage::showGoal(const WindowState& state) {
    const Puzzle& puzzle = *state.subject;
    goal_->setText(state.mode() == Mode::Play ? puzzle.goalOfGame() : puzzle.scene().sentence);
    rules_->setText(puzzle.rulesInBrief());
}

void Stage::showState(const WindowState& now, const WindowState& before) {
    const Boards boards = boardsOf_[now.kind];
    if (now.subject != before.subject || now.mode() != before.mode())
        showGoal(now);
    banner_->setNotice(now.notice);
    // Only a board that is drawn or played on must hold still under the mouse.
    banner_->setVisible(now.mode() == Mode::Draw || now.mode() == Mode::Play || !now.notice.text.isEmpty());
    keys_->setVisible(now.showsSearch());
    side_->setVisible(now.showsSearch());
    card_->setVisible(now.presentsLesson());
    // Beside a game there is only the card, and a program's boards stand three abreast.
    halves_->setStretch(0, now.mode() == Mode::Watch ? 2 : 3);
    rightHalf_->setVisible(now.showsSearch() || now.presentsLesson());
    story_->setVisible(now.mode() == Mode::Play || now.showsSearch());
    watchBoard_->setPainter(uiOf(*now.kind).painter);
    if (now.drawing != before.drawing)
        boards.editor->setPuzzle(now.drawing);
    const std::array<BoardView*, 4> byMode{boards.editor, boards.play, watchBoard_, watchBoard_};
    BoardView* board = byMode[static_cast<std::size_t>(now.mode())];
    if (std::exchange(board_, board) == board)
        return;
    pages_->setCurrentWidget(pageOf_[board]);
    board->setFocus();
}

} // namespace huisu
