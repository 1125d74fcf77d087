#include "ui/workspace/stage.h"

#include "ui/board/board_view.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QStackedWidget>

namespace huisu {

Stage::Stage(QWidget* parent) : QWidget(parent), banner_(new Banner(this)), pages_(new QStackedWidget(this)) {
    makePanel(this);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(banner_);
    layout->addWidget(pages_, 1);
}

void Stage::add(BoardView* board, QWidget* tools) {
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

void Stage::raiseBoard(BoardView* board) {
    if (std::exchange(board_, board) == board)
        return;
    pages_->setCurrentWidget(pageOf_[board]);
    board->setFocus();
}

} // namespace huisu
