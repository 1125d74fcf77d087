#include "ui/window/puzzle_picker.h"

#include "ui/board/board_view.h"
#include "ui/puzzles/puzzles.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/controls.h"

#include <QAbstractListModel>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QListView>
#include <QPushButton>
#include <QScrollArea>

namespace huisu {

namespace {

class EntryModel : public QAbstractListModel {
public:
    EntryModel(const std::vector<Entry>& entries, QObject* parent)
        : QAbstractListModel(parent), entries_(entries) {}

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(entries_.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const Entry& entry = entries_[index.row()];
        if (role == Qt::DecorationRole && !entry.puzzle)
            return iconNamed("error", &Theme::cut);
        if (role != Qt::DisplayRole)
            return {};
        const QString name = entry.title.isEmpty() ? PuzzlePicker::tr("Line %1").arg(entry.lines.first)
                                                   : shortened(entry.title);
        return QString("%1.  %2").arg(index.row() + 1).arg(name);
    }

private:
    const std::vector<Entry>& entries_;
};

} // namespace

PuzzlePicker::PuzzlePicker(std::vector<Entry> entries, QWidget* parent)
    : QDialog(parent), entries_(std::move(entries)) {
    setWindowTitle(tr("Choose one of %1 puzzles").arg(entries_.size()));
    auto* list = new QListView(this);
    list->setAccessibleName(windowTitle());
    list->setUniformItemSizes(true);
    list->setLayoutMode(QListView::Batched);
    list->setModel(new EntryModel(entries_, list));
    auto* preview = new BoardView(this);
    preview->setFocusPolicy(Qt::NoFocus);
    QLabel* problem = plainLabel(this);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel, this);

    auto* layout = new QGridLayout(this);
    layout->addWidget(list, 0, 0);
    layout->addWidget(scrollerFor(preview, this), 0, 1);
    layout->addWidget(problem, 1, 0, 1, 2);
    layout->addWidget(buttons, 2, 0, 1, 2);
    layout->setColumnStretch(0, 2);
    layout->setColumnStretch(1, 3);

    connect(list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [=, this](const QModelIndex& index) {
                const Result<PuzzlePtr>& puzzle = entries_[index.row()].puzzle;
                buttons->button(QDialogButtonBox::Open)->setEnabled(puzzle.has_value());
                problem->setText(puzzle ? QString() : puzzle.error().forWindow());
                if (puzzle)
                    preview->setPainter(painterOf(**puzzle));
                preview->animator().show(puzzle ? (*puzzle)->scene() : Scene());
            });
    connect(list, &QListView::doubleClicked, buttons->button(QDialogButtonBox::Open), &QPushButton::click);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, list] {
        hide();
        emit chosen(list->currentIndex().row());
        accept();
    });
    list->setCurrentIndex(list->model()->index(0, 0));
    resize(780, 520);
}

} // namespace huisu

#include "moc_puzzle_picker.cpp"
