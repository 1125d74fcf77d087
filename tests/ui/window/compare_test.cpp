#include "core/contract/search.h"
#include "core/io/files.h"
#include "tests/support/sample_window_test.h"
#include "ui/compare/race_dialog.h"
#include "ui/tree/tree_view.h"

#include <QComboBox>
#include <QSlider>
#include <QSpinBox>
#include <QTableWidget>
#include <QTest>

namespace huisu::test {

class CompareTest : public SampleWindowTest {
    Q_OBJECT

private slots:
    void compareAndRaceRunEverySet() {
        window_->trigger(Command::Compare);
        auto* table = window_->findChild<QTableWidget*>();
        QTRY_VERIFY_WITH_TIMEOUT(table->item(table->rowCount() - 1, 1) != nullptr, 60'000);
        const auto nodesIn = [&](int row) { return table->item(row, 1)->text().remove(',').toULongLong(); };
        QCOMPARE(nodesIn(table->rowCount() - 1), window_->workspace().puzzle()->solveFast().tally.nodes);
        QCOMPARE(nodesIn(0), window_->workspace().puzzle()->solve({}, {}).tally.nodes);
        QVERIFY(nodesIn(1) < nodesIn(0) && table->item(1, 2)->text().endsWith("× fewer"));
        window_->findChild<QComboBox*>("way")->setCurrentIndex(1);
        QTRY_VERIFY_WITH_TIMEOUT(table->item(table->rowCount() - 1, 1) != nullptr, 60'000);
        QVERIFY(nodesIn(1) > nodesIn(0) && table->item(1, 3)->text().endsWith("× more"));
        table->window()->close();

        window_->trigger(Command::Race);
        const auto* race = window_->findChild<RaceDialog*>();
        auto* speed = race->findChild<QSlider*>();
        speed->setValue(speed->maximum());
        window_->click("start");
        const QList<WatchSession*> lanes = race->findChildren<WatchSession*>();
        QCOMPARE(lanes.size(), 2);
        QCOMPARE(race->findChildren<TreeView*>().size(), 2);
        const PuzzlePtr puzzle = window_->workspace().puzzle();
        for (const auto& [lane, strategy] :
             {std::pair(lanes[0], Strategy::Textbook), {lanes[1], Strategy::Fast}}) {
            QTRY_COMPARE_WITH_TIMEOUT(lane->state(), Finished, kPatience);
            QVERIFY(lane->snapshot()->tally ==
                    puzzle->solve({puzzle->kind().techniquesOf(strategy)}, {}).tally);
        }
    }

    void aComparisonThatHitsItsLimitSaysMoreThan() {
        Document& document = window_->workspace().document();
        document.edit(document.kind().examples().back().puzzle);
        window_->trigger(Command::Compare);
        window_->findChild<QDoubleSpinBox*>("limit")->setValue(0.01);
        window_->click("runAgain"); // stops the first run
        window_->click("runAgain");
        auto* table = window_->findChild<QTableWidget*>();
        QTRY_VERIFY_WITH_TIMEOUT(table->item(table->rowCount() - 1, 1) != nullptr, 60'000);
        QVERIFY(table->item(0, 1)->text().startsWith("more than "));

        window_->chooseFile([this] { window_->click("saveCsv"); }, home_->pathOf("runs.csv"));
        const QList<QByteArray> lines = readFile(home_->pathOf("runs.csv")).value().trimmed().split('\n');
        QCOMPARE(lines.size(), table->rowCount() + 1);
        QCOMPARE(lines[0], "techniques,bound,nodes,seconds\r");
        const QString nodes = table->item(0, 1)->text().section(' ', -1).remove(',');
        QVERIFY(lines[1].startsWith("plain,more than," + nodes.toUtf8() + ','));
    }
};

} // namespace huisu::test

QTEST_MAIN(huisu::test::CompareTest)
#include "compare_test.moc"
