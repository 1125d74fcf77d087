#include "core/catalogue/catalogue.h"
#include "core/language/translations.h"
#include "tests/support/test_window.h"
#include "ui/board/board_view.h"
#include "ui/compare/race_dialog.h"
#include "ui/tree/tree_view.h"

#include <QAccessible>
#include <QCheckBox>
#include <QDockWidget>
#include <QLabel>
#include <QListWidget>
#include <QMenuBar>
#include <QSignalSpy>
#include <QTableWidget>
#include <QTest>

namespace huisu::test {

class ExplorerTest : public QObject {
    Q_OBJECT

    using enum Player::State;
    std::optional<ScratchHome> home_;
    std::optional<TestWindow> window_;

    void goToStep(StepNumber step) {
        window_->trigger(Command::WatchMode);
        window_->player().go(toStep(step));
        QVERIFY(window_->waitFor(Paused));
    }
    QString textOf(const char* label) { return window_->findChild<QLabel*>(label)->text(); }

private slots:
    void init() {
        home_.emplace();
        window_.emplace();
        window_->paste("3\n1 0\n2 1 0\n2 3 4 0\n3 1 0\n2 4 3 4 0\n");
    }
    void cleanup() {
        window_.reset();
        setLanguage(Language::English);
    }

    void spacePlaysAndTheVerdictStaysTrue() {
        QTest::keyClick(window_->board(), Qt::Key_Space);
        QVERIFY(window_->waitFor(Playing));
        window_->click("stop");
        QVERIFY(window_->notice().text.startsWith("Stopped"));
        window_->click("last");
        QVERIFY(window_->waitFor(Finished));
        QCOMPARE(window_->notice().text, "Solved.");
        QCOMPARE(textOf("contestAnswer"), "2 1 1  /  3 1 1  /  3 0 1");
        window_->click("editMode");
        window_->click("clear");
        QVERIFY(!window_->workspace().answer().report());
    }

    void nodeCountsEqualThoseOfAnUnwatchedSearch() {
        window_->findChild<QDockWidget*>("techniquesDock")->raise();
        for (const Kind* kind : allKinds()) {
            window_->click(kind->id());
            window_->findChild<QCheckBox*>(kind->techniques()[2].name)->click();
            QVERIFY(window_->workspace().settings().techniques != kind->techniquesOf(Strategy::Textbook));
            window_->click("last");
            QVERIFY(window_->waitFor(Finished));
            const Outcome outcome = window_->workspace().puzzle()->solve(window_->workspace().settings(), {});
            QVERIFY(window_->player().snapshot()->tally == outcome.tally);
        }
    }

    void steppingBackRunsTheAnimationBackwards() {
        goToStep(1);
        const QString sentence = textOf("sentence");
        QTest::keyClick(window_->board(), Qt::Key_PageDown);
        QVERIFY(window_->waitFor(Paused));
        const Scene forwards = window_->board()->scene();
        std::optional<Phase> firstShown;
        connect(
            &window_->player(), &Player::stepped, this,
            [&] { firstShown = window_->board()->scene().phases.front(); }, Qt::SingleShotConnection);
        QTest::keyClick(window_->board(), Qt::Key_PageUp);
        QVERIFY(window_->waitFor(Paused));
        QCOMPARE(firstShown->picture, forwards.phases.back().picture);
        QCOMPARE(firstShown->backwards, !forwards.phases.back().backwards);
        QCOMPARE(textOf("sentence"), sentence);
    }

    void theTreeAndTheTimelineShareThePosition() {
        goToStep(600);
        auto* tree = window_->findChild<TreeView*>();
        tree->fit();
        const auto clickOn = [&](const QRectF& box) {
            QTest::mouseClick(tree, Qt::LeftButton, {}, tree->pictureTransform().map(box.center()).toPoint());
        };
        const PlacedNode collapsed = *std::ranges::find_if(tree->picture().nodes(), &PlacedNode::collapsed);
        const std::size_t shown = tree->picture().nodes().size();
        clickOn(tree->picture().handleOf(collapsed));
        QTRY_VERIFY(tree->picture().nodes().size() > shown);
        tree->fit();
        clickOn(tree->picture().boxOf(tree->picture().nodes()[1]));
        const StepNumber entered = tree->picture().nodes()[1].subtree.firstStep;
        QTRY_COMPARE(window_->player().step().number, entered);
        QCOMPARE(window_->findChild<QListWidget*>("stack")->count(), 1);

        QTRY_VERIFY(window_->player().overview().isComplete());
        auto* timeline = window_->findChild<QWidget*>("timeline");
        QTest::mouseClick(timeline, Qt::LeftButton, {}, {timeline->width() - 1, 20});
        QVERIFY(window_->waitFor(Finished));
    }

    void compareAndRaceRunEverySet() {
        window_->trigger(Command::Compare);
        auto* table = window_->findChild<QTableWidget*>();
        QTRY_VERIFY_WITH_TIMEOUT(table->item(table->rowCount() - 1, 1) != nullptr, 60'000);
        const auto nodesIn = [&](int row) { return table->item(row, 1)->text().remove(',').toULongLong(); };
        QCOMPARE(nodesIn(table->rowCount() - 1), window_->workspace().puzzle()->solveFast().tally.nodes);
        QVERIFY(nodesIn(1) > nodesIn(0));
        table->window()->close();

        window_->trigger(Command::Race);
        window_->click("start");
        const QList<Player*> lanes = window_->findChild<RaceDialog*>()->findChildren<Player*>();
        QTRY_COMPARE_WITH_TIMEOUT(lanes[1]->state(), Finished, 60'000);
        QCOMPARE(lanes[0]->state(), Playing);
    }

    void presentingPutsThePanelsAwayAndBringsThemBack() {
        const auto* dock = window_->findChild<QDockWidget*>("treeDock");
        window_->trigger(Command::Present);
        QVERIFY(!dock->isVisible() && !window_->menuBar()->isVisible());
        QTest::keyClick(window_->board(), Qt::Key_Escape);
        QVERIFY(dock->isVisible() && window_->menuBar()->isVisible());
    }

    void theLanguageSwitchesLive() {
        goToStep(1);
        const QString english = textOf("sentence");
        window_->findChild<QAction*>("zh_CN")->trigger();
        QTRY_VERIFY(textOf("sentence") != english);
        QCOMPARE(window_->commands()[Command::Solve]->text(), "求解");
        window_->findChild<QAction*>("en")->trigger();
        QTRY_COMPARE(textOf("sentence"), english);
    }

    void aScreenReaderReadsTheBoardCellByCell() {
        const QAccessibleInterface* board = QAccessible::queryAccessibleInterface(window_->board());
        QCOMPARE(board->childCount(), 35);
        QSet<QString> names;
        for (int cell = 0; cell < board->childCount(); ++cell)
            names << board->child(cell)->text(QAccessible::Name);
        QCOMPARE(names.size(), 35);
    }
};

} // namespace huisu::test

QTEST_MAIN(huisu::test::ExplorerTest)
#include "explorer_test.moc"
