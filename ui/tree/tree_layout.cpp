#include "ui/tree/tree_layout.h"

#include "core/language/tr.h"
#include "ui/puzzles/puzzles.h"
#include "ui/widgets/drawing.h"

#include <QFontMetricsF>
#include <QHash>

#include <numeric>
#include <ranges>

namespace huisu {

namespace {

constexpr double kChipHeight = 21;
constexpr double kThumbnailHeight = 66;
constexpr double kUsualItemGap = 6;
constexpr double kLeastItemGap = 1;

/// How much the items beside the path say: all, all but those not tried yet, a few characters, or nothing.
enum class Detail { Labels, TriedLabels, Briefs, Signs };

/// Sizes the parts of a row's items, each around x = 0.
class RowSetter {
public:
    RowSetter(TreeRow& row, const Painter& painter, std::optional<Saving> saving)
        : row_(row), painter_(painter), saving_(saving) {}

    void fitInto(double room) {
        for (const Detail detail : {Detail::Labels, Detail::TriedLabels, Detail::Briefs, Detail::Signs}) {
            for (TreeItem& item : row_.items)
                shape(item, detail);
            // Whole labels are worth their room only where the row stays airy.
            constexpr std::array kGaps{4 * kUsualItemGap, kUsualItemGap, kUsualItemGap / 2, kLeastItemGap};
            if (width(kGaps[static_cast<std::size_t>(detail)]) <= room)
                return;
        }
        while (width(kLeastItemGap) > room && groupOnePair()) {
        }
        // Where even that is too wide, groups do without their labels.
        terse_ = width(kLeastItemGap) > room;
        for (TreeItem& item : row_.items)
            shape(item, Detail::Signs);
    }

    [[nodiscard]] double width(double gap) const {
        return std::accumulate(
            row_.items.begin(), row_.items.end(), -gap,
            [&](double sum, const TreeItem& item) { return sum + item.box().width() + gap; });
    }

private:
    /// In the longest run of siblings, the two that lie furthest from the path.
    bool groupOnePair() {
        std::vector<TreeItem>& items = row_.items;
        std::size_t chosen = 0;
        std::size_t longest = 0;
        for (std::size_t first = 0, last = 0; first < items.size(); first = ++last) {
            while (last + 1 < items.size() && items[last].goesWith(items[last + 1]))
                ++last;
            if (last - first > longest) {
                longest = last - first;
                chosen = items[first].mark == TreeMark::Untried ? last - 1 : first;
            }
        }
        if (longest == 0)
            return false;
        items[chosen].absorb(items[chosen + 1]);
        items.erase(items.begin() + static_cast<std::ptrdiff_t>(chosen) + 1);
        shape(items[chosen], Detail::Signs);
        return true;
    }

    /// For siblings that are drawn as one; it takes their number.
    static QString groupName(TreeMark mark) {
        switch (mark) {
        case TreeMark::Solution: return Tr::tr("%1 solutions");
        case TreeMark::Untried: return Tr::tr("%1 more to try");
        case TreeMark::DeadEnd: return Tr::tr("%1 dead ends");
        case TreeMark::Pruned: return Tr::tr("%1 pruned");
        default: return Tr::tr("%1 branches");
        }
    }

    [[nodiscard]] QString labelOf(const TreeItem& item, Detail detail) const {
        if (terse_ && !item.onPath)
            return {};
        const bool isUntried = item.mark == TreeMark::Untried;
        const bool isWordy = detail <= (isUntried ? Detail::Labels : Detail::TriedLabels);
        if (item.mark == TreeMark::Fold)
            return (detail <= Detail::TriedLabels ? Tr::tr("%1 levels, not drawn") : Tr::tr("%1 levels"))
                .arg(item.count);
        // In a folded row, a digit or a count would not say of which level it is.
        if (row_.isFolded() && detail <= Detail::TriedLabels)
            return isUntried ? Tr::tr("branches to come") : Tr::tr("earlier branches");
        if (row_.isFolded())
            return isUntried ? Tr::tr("to come") : Tr::tr("earlier");
        if (item.count > 1)
            return groupName(item.mark).arg(item.count);
        const bool isOfTheRow = item.words.subject == row_.title || row_.firstDepth == 0;
        if (item.onPath || isWordy)
            return isOfTheRow ? item.words.label : item.words.phrase;
        return detail != Detail::Signs ? item.words.brief : QString();
    }

    [[nodiscard]] QString noteOf(const TreeItem& item, Detail detail) const {
        // Next to a label, a bare number would look like a part of it.
        if (item.mark == TreeMark::Failed || item.mark == TreeMark::Fruitful)
            return detail <= Detail::TriedLabels
                       ? Tr::tr("%1 position(s)", nullptr, item.subtree.nodes == 1 ? 1 : 2)
                             .arg(shortCount(item.subtree.nodes))
                       : shortCount(item.subtree.nodes);
        if (item.mark == TreeMark::Solution && item.count == 1 && item.subtree.verdict.score > 0 &&
            (item.onPath || row_.isTall() || detail <= Detail::TriedLabels))
            return Tr::tr("score %1").arg(item.subtree.verdict.score);
        if (item.mark != TreeMark::Ghost)
            return {};
        if (!saving_)
            return Tr::tr("not searched");
        const QString count = fullCount(saving_->nodes);
        return saving_->nodes < Saving::kCap
                   ? Tr::tr("saves %1 position(s)", nullptr, static_cast<int>(saving_->nodes)).arg(count)
                   : Tr::tr("saves over %1 positions").arg(count);
    }

    [[nodiscard]] QSizeF chipSize(const TreeItem& item) const {
        constexpr double kDot = 9;
        if (item.thumbnail)
            return painter_.thumbnailShape(*item.thumbnail)
                .scaled(2 * kThumbnailHeight, kThumbnailHeight, Qt::KeepAspectRatio);
        if (!item.label.isEmpty())
            return {qMax(kChipHeight, (item.onPath ? pathMetrics_ : metrics_).horizontalAdvance(item.label) +
                                          (item.onPath ? 16 : 10)),
                    kChipHeight};
        return item.hasChildren() || item.mark == TreeMark::Untried ? QSizeF(kDot, kDot) : QSizeF(0, 0);
    }

    [[nodiscard]] QSizeF signSize(const TreeItem& item, bool stacked) const {
        switch (item.mark) {
        case TreeMark::Failed:
        case TreeMark::Fruitful:
            return !stacked ? QSizeF(12, 14) : item.label.isEmpty() ? QSizeF(20, 30) : QSizeF(20, 17);
        case TreeMark::DeadEnd: return item.onPath ? QSizeF(14, 14) : QSizeF(9, 9);
        case TreeMark::Pruned:
            return item.isCurrent && saving_ != Saving{0}           ? QSizeF(0, 0)
                   : item.label.isEmpty() && row_.items.size() > 40 ? QSizeF(9, 14)
                                                                    : QSizeF(14, 15);
        case TreeMark::Solution: return {15, 15};
        case TreeMark::Ghost: return stacked ? QSizeF(60, 38) : QSizeF(24, 20);
        default: return {0, 0};
        }
    }

    /// Chip, sign and note stand one below the other where the row has the height, and else side by side.
    void shape(TreeItem& item, Detail detail) const {
        if (row_.style != TreeRow::Style::Boards)
            item.thumbnail = nullptr;
        item.label = item.thumbnail ? QString() : labelOf(item, detail);
        item.note = noteOf(item, detail);
        const bool stacked = row_.isTall() && !item.thumbnail;
        const QSizeF noteSize =
            item.note.isEmpty() ? QSizeF(0, 0)
                                : QSizeF(noteMetrics_.horizontalAdvance(item.note) + (terse_ ? 2 : 6), 14);

        const double middle = row_.top + (item.thumbnail ? kThumbnailHeight : kChipHeight) / 2;
        double reach = 0;
        for (const auto& [part, size] : {std::pair(&item.chip, chipSize(item)),
                                         {&item.sign, signSize(item, stacked)},
                                         {&item.noteBox, noteSize}}) {
            *part = size.isEmpty() ? QRectF()
                                   : QRectF(stacked ? QPointF(-size.width() / 2, row_.top + reach)
                                                    : QPointF(reach, middle - size.height() / 2),
                                            size);
            if (!size.isEmpty())
                reach += (stacked ? size.height() : size.width()) + (item.thumbnail ? 5 : 2);
        }
        // Side by side, the chip goes round all three, so that it is plain whose sign it is.
        item.labelBox = item.chip;
        if (!stacked && !item.label.isEmpty() && !item.sign.isEmpty())
            item.chip.setRight(reach + 4);
    }

    TreeRow& row_;
    const Painter& painter_;
    std::optional<Saving> saving_;
    bool terse_ = false;
    QFontMetricsF metrics_{TreeLayout::labelFont(false)};
    QFontMetricsF pathMetrics_{TreeLayout::labelFont(true)};
    QFontMetricsF noteMetrics_{TreeLayout::noteFont()};
};

/// Moves a row's items as near as can be to where they want to stand, in order and apart, between two edges.
/// Neighbours that are in each other's way are pooled, and stand around the mean of their wishes.
void settleRow(std::vector<TreeItem>& items, const std::vector<double>& wishes, double left, double right,
               double gap) {
    struct Pool {
        double sum;
        int size;
        [[nodiscard]] double mean() const { return sum / size; }
    };
    std::vector<Pool> pools;
    double packed = 0;
    for (std::size_t index = 0; index < items.size(); ++index) {
        const double width = items[index].box().width();
        pools.push_back({wishes[index] - width / 2 - packed, 1});
        packed += width + gap;
        while (pools.size() > 1 && pools[pools.size() - 2].mean() > pools.back().mean()) {
            const Pool last = pools.back();
            pools.pop_back();
            pools.back() = {pools.back().sum + last.sum, pools.back().size + last.size};
        }
    }
    const double latest = qMax(left, right - (packed - gap));
    auto item = items.begin();
    packed = 0;
    for (const Pool& pool : pools) {
        for (int member = 0; member < pool.size; ++member, ++item) {
            const QRectF box = item->box();
            for (QRectF* part : {&item->chip, &item->labelBox, &item->sign, &item->noteBox})
                part->translate(std::clamp(pool.mean(), left, latest) + packed - box.left(), 0);
            packed += box.width() + gap;
        }
    }
}

/// Each node wants its children centred below it, with room for what is drawn below each. Where only the path
/// goes on, that room is left out, so that the upper rows hold still while the search works below.
void placeRows(std::vector<TreeRow>& rows, double left, double right) {
    const auto goesOnOffPath = [](const TreeItem& item) { return item.hasChildren() && !item.onPath; };
    const bool branches = std::ranges::any_of(
        rows, [&](const TreeRow& row) { return std::ranges::any_of(row.items, goesOnOffPath); });
    QHash<TreeItem::Id, double> below;
    const auto breadthOf = [&](const TreeItem& item) {
        return qMax(item.box().width() + 2 * kUsualItemGap, branches ? below.value(item.id) : 0);
    };
    for (const TreeRow& row : std::views::reverse(rows)) {
        for (const TreeItem& item : row.items)
            below[item.parent] += breadthOf(item);
    }
    const double stretch = branches ? qMin(1.6, (right - left) / breadthOf(rows[0].items[0])) : 1.25;

    QHash<TreeItem::Id, double> nextFree{{0, (left + right - stretch * below[0]) / 2}};
    for (TreeRow& row : rows) {
        std::vector<double> wishes;
        double widths = 0;
        for (const TreeItem& item : row.items) {
            double& free = nextFree[item.parent];
            wishes.push_back(free + stretch * breadthOf(item) / 2);
            free += stretch * breadthOf(item);
            widths += item.box().width();
        }
        const double gap = (right - left - widths) / qMax(1.0, static_cast<double>(row.items.size()) - 1);
        settleRow(row.items, wishes, left, right, std::clamp(gap, kLeastItemGap, kUsualItemGap));
        for (const TreeItem& item : row.items)
            nextFree[item.id] = item.chip.center().x() - stretch * below.value(item.id) / 2;
    }
}

} // namespace

TreeLayout::TreeLayout(const Puzzle& puzzle, const Tree& tree, const QSizeF& room,
                       std::optional<Saving> saving)
    : painter(&painterOf(puzzle)), step(tree.step), census(tree.census) {
    constexpr double kWidestGutter = 160;
    const auto roomAt = [&](double factor) { return room / factor - QSizeF(kWidestGutter, 0); };
    for (const double factor : {1.0, 0.85, 0.7}) {
        if (!rows.empty() || tree.census.nodes > kWholeTreeNodes)
            break;
        rows = wholeRowsOf(puzzle, tree, roomAt(factor)).value_or(rows);
        zoom = rows.empty() ? 1 : factor;
    }
    if (rows.empty())
        rows = rowsOf(puzzle, tree, roomAt(1));

    // In steps, so that the tree holds still while titles come and go.
    constexpr double kGutterStep = 20;
    const QFontMetricsF titles(labelFont(true));
    const QFontMetricsF notes(noteFont());
    gutter = 4 * kGutterStep;
    for (const TreeRow& row : rows)
        gutter = std::max({gutter, titles.horizontalAdvance(row.title) + 6,
                           notes.horizontalAdvance(row.subtitle) + 6,
                           notes.horizontalAdvance(row.pictured()) + 6});
    gutter = std::ceil(gutter / kGutterStep) * kGutterStep;

    for (TreeRow& row : rows) {
        std::erase_if(row.items, [&](const TreeItem& item) {
            return item.mark == TreeMark::Ghost && saving == Saving{0};
        });
        RowSetter(row, *painter, saving).fitInto(room.width() / zoom - gutter);
    }
    placeRows(rows, gutter, room.width() / zoom);
}

QFont TreeLayout::labelFont(bool onPath) {
    return pictureFont(12, onPath ? QFont::Bold : QFont::Normal);
}

QFont TreeLayout::noteFont() {
    return pictureFont(11);
}

const TreeItem* TreeLayout::find(const std::function<bool(const TreeItem&)>& test) const {
    for (const TreeRow& row : rows) {
        if (const auto found = std::ranges::find_if(row.items, test); found != row.items.end())
            return &*found;
    }
    return nullptr;
}

} // namespace huisu
