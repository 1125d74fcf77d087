#include "core/explore/explorer.h"
#include "core/puzzles/puzzles.h"
#include "core/search/random.h"
#include "tests/support/require.h"
#include "ui/tree/tree_layout.h"

#include <QTest>

namespace huisu::test {

class LayoutTest : public QObject {
    Q_OBJECT

    /// Of windows 1024, 1366 and 1920 wide, and of an exported page.
    static constexpr std::array kRooms{QSizeF(480, 330), QSizeF(650, 380), QSizeF(740, 520),
                                       QSizeF(1059, 610)};

    static std::uint64_t nodesIn(const TreeItem& item) {
        return item.hasChildren() || item.isCurrent ? item.count : item.subtree.nodes;
    }

    static void check(const Puzzle& puzzle, const Tree& tree, const QSizeF& room) {
        const TreeLayout layout(puzzle, tree, room, Saving{Saving::kCap});
        const QString where =
            QString("%1 at step %2 in %3 wide: ").arg(puzzle.text()).arg(tree.step.number).arg(room.width());
        const QRectF inside =
            QRectF(QPointF(layout.gutter, 0), QPointF(room.width(), room.height()) / layout.zoom)
                .adjusted(-1, -1, 1, 1);
        std::uint64_t nodes = 0;
        double floor = 0;
        for (const TreeRow& row : layout.rows) {
            const double ceiling = floor;
            double left = inside.left();
            for (const TreeItem& item : row.items) {
                require(inside.contains(item.box()), where + "an item is inside the room");
                require(item.box().left() >= left && item.box().top() >= ceiling, where + "items keep apart");
                left = item.box().right();
                floor = qMax(floor, item.box().bottom());
                nodes += nodesIn(item);
            }
        }
        require(nodes == tree.census.nodes, where + "every node is counted once");
        require(layout.rows.front().items.front().onPath && layout.find(&TreeItem::isCurrent) != nullptr,
                where + "the root and the current node are in view");
    }

private slots:
    void anyStepOfAnyExampleFitsWithoutOverlap() {
        Random random(1);
        for (const Kind* kind : allKinds()) {
            for (const Example& example : kind->examples()) {
                for (const Strategy strategy : kStrategies) {
                    Explorer explorer(example.puzzle, {kind->techniquesOf(strategy)});
                    for (StepNumber step = 0; step < 4000;
                         step += 1 + random.below(static_cast<int>(step) + 3)) {
                        explorer.travel(toStep(step), 60);
                        check(*example.puzzle, explorer.snapshot().tree, kRooms[random.below(kRooms.size())]);
                    }
                }
            }
        }
    }

    void anExportedTreeFitsItsPage() {
        for (const Kind* kind : allKinds()) {
            for (const Example& example : kind->examples())
                check(*example.puzzle,
                      firstNodesOf(*example.puzzle, {kind->techniquesOf(example.strategy)}, 500,
                                   [](std::uint64_t) { return true; })
                          .value(),
                      kRooms.back());
        }
    }

    void aSmallSearchIsShownWhole() {
        int small = 0;
        for (const Kind* kind : allKinds()) {
            for (const Example& example : kind->examples()) {
                Explorer explorer(example.puzzle, {kind->techniquesOf(example.strategy)});
                explorer.travel(toStep(300), 60);
                const Tree tree = explorer.snapshot().tree;
                if (tree.census.nodes > 60)
                    continue;
                ++small;
                const TreeLayout layout(*example.puzzle, tree, kRooms[1]);
                QVERIFY2(layout.find([](const TreeItem& item) {
                    return !item.hasChildren() && item.subtree.nodes > 1;
                }) == nullptr,
                         qPrintable(example.title));
            }
        }
        QVERIFY(small >= 10);
    }
};

} // namespace huisu::test

QTEST_MAIN(huisu::test::LayoutTest)
#include "layout_test.moc"
