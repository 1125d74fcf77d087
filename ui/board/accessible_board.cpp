#include "ui/board/board_view.h"

#include <QAccessibleWidget>
#include <QPointer>

namespace huisu {

namespace {

class AccessibleCell : public QAccessibleInterface {
public:
    AccessibleCell(BoardView* board, int index) : board_(board), index_(index) {}

    [[nodiscard]] int index() const { return index_; }
    [[nodiscard]] bool isValid() const override { return board_ && index_ < std::ssize(board_->cells()); }
    [[nodiscard]] QObject* object() const override { return nullptr; }
    [[nodiscard]] QAccessibleInterface* parent() const override {
        return QAccessible::queryAccessibleInterface(board_);
    }
    [[nodiscard]] QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    [[nodiscard]] QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    [[nodiscard]] int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    [[nodiscard]] QAccessible::Role role() const override { return QAccessible::Cell; }
    void setText(QAccessible::Text /*which*/, const QString& /*text*/) override {}

    [[nodiscard]] QString text(QAccessible::Text which) const override {
        return which == QAccessible::Name && isValid() ? board_->cells()[index_].description : QString();
    }

    [[nodiscard]] QRect rect() const override {
        if (!isValid())
            return {};
        const QRect box = board_->pictureTransform().mapRect(board_->cells()[index_].box).toRect();
        return {board_->mapToGlobal(box.topLeft()), box.size()};
    }

    [[nodiscard]] QAccessible::State state() const override {
        QAccessible::State state;
        state.focusable = true;
        state.focused = board_ && board_->hasFocus() && board_->currentCell() == index_;
        return state;
    }

private:
    QPointer<BoardView> board_;
    int index_;
};

class AccessibleBoard : public QAccessibleWidget {
public:
    explicit AccessibleBoard(BoardView* board)
        : QAccessibleWidget(board, QAccessible::Grouping), board_(board) {}
    ~AccessibleBoard() override {
        for (const QAccessible::Id id : std::as_const(cells_))
            QAccessible::deleteAccessibleInterface(id);
    }

    [[nodiscard]] int childCount() const override { return static_cast<int>(board_->cells().size()); }
    [[nodiscard]] QAccessibleInterface* focusChild() const override { return child(board_->currentCell()); }

    [[nodiscard]] QAccessibleInterface* child(int index) const override {
        if (index < 0 || index >= childCount())
            return nullptr;
        if (!cells_.contains(index))
            cells_[index] = QAccessible::registerAccessibleInterface(new AccessibleCell(board_, index));
        return QAccessible::accessibleInterface(cells_[index]);
    }

    int indexOfChild(const QAccessibleInterface* child) const override {
        const auto* cell = dynamic_cast<const AccessibleCell*>(child);
        return cell != nullptr ? cell->index() : -1;
    }

private:
    BoardView* board_;
    mutable QHash<int, QAccessible::Id> cells_;
};

QAccessibleInterface* makeAccessibleBoard(const QString& /*className*/, QObject* object) {
    auto* board = qobject_cast<BoardView*>(object);
    return board != nullptr ? new AccessibleBoard(board) : nullptr;
}

} // namespace

void installAccessibleBoards() {
    QAccessible::installFactory(makeAccessibleBoard);
}

} // namespace huisu
