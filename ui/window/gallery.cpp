#include "ui/window/gallery.h"

#include "core/puzzles/puzzles.h"
#include "ui/puzzles/puzzles.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/drawing.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QStyledItemDelegate>
#include <QTabWidget>

namespace huisu {

namespace {

constexpr QSize kCardSize(296, 280);
constexpr int kThumbnailHeight = 160;

class CardDelegate : public QStyledItemDelegate {
public:
    CardDelegate(std::vector<Example> examples, QObject* parent)
        : QStyledItemDelegate(parent), examples_(std::move(examples)) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& /*index*/) const override {
        return kCardSize;
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = Theme::current();
        const Example& example = examples_[index.row()];
        const bool lit = (option.state & (QStyle::State_Selected | QStyle::State_MouseOver)) != 0;
        const QRectF card = option.rect.adjusted(6, 6, -6, -6);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        drawRounded(*painter, card, 9, theme.surface, QPen(lit ? theme.accent : theme.line, lit ? 2 : 1));
        const QRectF thumbnail(card.left() + 10, card.top() + 8, card.width() - 20, kThumbnailHeight);
        paintScene(*painter, thumbnail, painterOf(*example.puzzle), example.puzzle->scene(), 1, theme);

        const QRectF text(thumbnail.bottomLeft() + QPointF(2, 6), card.bottomRight() - QPointF(10, 4));
        drawLabel(*painter, text, example.title, pictureFont(14, QFont::DemiBold), theme.text, Qt::AlignTop);
        painter->setFont(pictureFont(12));
        painter->setPen(theme.muted);
        painter->drawText(text.adjusted(0, 23, 0, 0), Qt::TextWordWrap, example.teaches);
        painter->restore();
    }

private:
    std::vector<Example> examples_;
};

} // namespace

Gallery::Gallery(const Kind& shownFirst, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Examples"));
    auto* tabs = new QTabWidget(this);
    tabs->setDocumentMode(true);
    (new QVBoxLayout(this))->addWidget(tabs);
    for (const Kind* kind : allKinds()) {
        const int index = tabs->addTab(makePage(*kind), kind->title());
        if (kind == &shownFirst)
            tabs->setCurrentIndex(index);
    }
    tabs->currentWidget()->setFocus();
    resize(3 * kCardSize.width() + 50, 2 * kCardSize.height() + 100);
}

QWidget* Gallery::makePage(const Kind& kind) {
    auto* list = new QListWidget(this);
    makePanel(list);
    list->setObjectName(kind.id() + "Examples");
    list->setAccessibleName(kind.title());
    list->setFlow(QListView::LeftToRight);
    list->setWrapping(true);
    list->setResizeMode(QListView::Adjust);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setMouseTracking(true);
    const std::vector<Example> examples = kind.examples();
    list->setItemDelegate(new CardDelegate(examples, list));
    for (const Example& example : examples)
        (new QListWidgetItem(example.title, list))->setData(Qt::AccessibleDescriptionRole, example.teaches);
    list->setCurrentRow(0);
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated}) {
        connect(list, signal, this, [this, &kind](const QModelIndex& index) {
            if (!isVisible())
                return;
            hide();
            emit chosen(&kind, index.row());
            accept();
        });
    }
    return list;
}

} // namespace huisu

#include "moc_gallery.cpp"
