#include "core/puzzles/mayan/story/picture.h"
#include "tests/support/samples.h"
#include "tests/support/test_window.h"
#include "ui/board/puzzle_ui.h"
#include "ui/puzzles/mayan/layout.h"

#include <QComboBox>
#include <QSpinBox>
#include <QTest>

namespace huisu::mayan {

namespace {

const BoardPicture& shownOn(const BoardView& board) {
    return dynamic_cast<const BoardPicture&>(*board.scene().phases.back().picture);
}

Columns columnsOn(const BoardView& board) {
    return columnsOf(shownOn(board).size, shownOn(board).after());
}

QPoint pixelOf(const BoardView& board, QPoint place) {
    return board.pictureTransform().map(Layout(shownOn(board).size).box(place).center()).toPoint();
}

void clickCell(BoardView* board, QPoint place, Qt::MouseButton button = Qt::LeftButton) {
    QTest::mouseClick(board, button, {}, pixelOf(*board, place));
}

void dragCells(BoardView* board, QPoint from, QPoint to) {
    QTest::mousePress(board, Qt::LeftButton, {}, pixelOf(*board, from));
    QTest::mouseMove(board, pixelOf(*board, to));
    QTest::mouseRelease(board, Qt::LeftButton, {}, pixelOf(*board, to));
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        home_.emplace();
        window_.emplace();
    }

    void cleanup() {
        window_.reset();
        home_.reset();
    }

    void drawsWatchesAndExportsTheSample() {
        window_->click("clear");
        const Columns sample{{1}, {2, 1}, {2, 3, 4}, {3, 1}, {2, 4, 3, 4}};
        for (int x = 0; x < 5; ++x) {
            for (const Colour colour : sample[x]) {
                window_->click(QStringLiteral("colour%1").arg(colour));
                clickCell(window_->board(), {x, 6});
            }
        }
        window_->findChild<QSpinBox*>("moves")->setValue(3);
        QCOMPARE(columnsOn(*window_->board()), sample);

        QSet<QString> seen;
        connect(&window_->watchSession(), &WatchSession::stepped, this, [&](const Snapshot& snapshot) {
            for (const Phase& phase : snapshot.scene.phases)
                seen << (snapshot.step.kind == StepKind::Backtrack ? "backtrack" : phase.name);
        });
        window_->setSpeed(test::kSpeedOfEveryStep);
        window_->trigger(Command::Run);
        QTRY_VERIFY_WITH_TIMEOUT(seen.contains({"swap", "fall", "backtrack"}), 60'000);
        window_->setSpeed(kUnthrottled);
        QVERIFY(window_->waitFor(WatchSession::State::Finished));
        // The last move's own step may have passed between two frames.
        for (int back = 0; back < 2; ++back) {
            const StepNumber number = window_->watchSession().step().number;
            window_->watchSession().stepBack();
            QTRY_COMPARE(window_->watchSession().step().number, number - 1);
        }
        QVERIFY(seen.contains({"match", "vanish"}));
        window_->watchSession().disconnect(this);
        QCOMPARE(window_->exportTo(home_->pathOf("answer.out")), "2 1 1\n3 1 1\n3 0 1\n");
    }

    void oneDragIsOneUndo() {
        window_->click("clear");
        BoardView* editor = window_->board();
        window_->click("colour2");
        dragCells(editor, {0, 4}, {3, 4});
        dragCells(editor, {4, 0}, {4, 2});
        QCOMPARE(columnsOn(*editor), (Columns{{2}, {2}, {2}, {2}, {2, 2, 2}}));
        QCOMPARE(countOf(shownOn(*editor).marked), 7);
        window_->trigger(Command::Undo);
        clickCell(editor, {1, 0}, Qt::RightButton);
        QCOMPARE(columnsOn(*editor), (Columns{{2}, {}, {2}, {2}, {}}));
        window_->trigger(Command::Undo);
        window_->trigger(Command::Undo);
        QCOMPARE(columnsOn(*editor), Columns(5));
    }

    void typesColumnsAsTheContestWritesThem() {
        window_->click("clear");
        BoardView* editor = window_->board();
        QTest::keyClicks(editor, "10210a5");
        QTest::keyClick(editor, Qt::Key_Backspace);
        QTest::keyClicks(editor, "f00");
        QTest::keyClick(editor, Qt::Key_Return);
        const int moves = shownOn(*editor).moves;
        QTest::keyClicks(editor, "++-");
        QCOMPARE(columnsOn(*editor), (Columns{{1}, {2, 1}, {10, 15}, {}, {15}}));
        QCOMPARE(shownOn(*editor).moves, moves + 1);
        QCOMPARE(editor->cells().at(30).description, "(0, 0): colour 1, marked");
    }

    void aPresetKeepsTheBlocks() {
        Columns columns = columnsOn(*window_->board());
        QTest::keyClick(window_->findChild<QComboBox*>("preset"), Qt::Key_Down);
        columns.resize(7);
        QCOMPARE(shownOn(*window_->board()).size, (Size{7, 9}));
        QCOMPARE(columnsOn(*window_->board()), columns);
        window_->findChild<QSpinBox*>("columns")->setValue(10);
        QCOMPARE(shownOn(*window_->board()).size, (Size{10, 6}));
    }

    void playsALevelToItsEndWithDrags() {
        window_->paste(kMayanSample);
        const Columns drawn = columnsOn(*window_->board());
        window_->click("playMode");
        BoardView* board = window_->board();
        dragCells(board, {2, 1}, {2, 2});
        QCOMPARE(shownOn(*board).movesMade, 0);
        dragCells(board, {2, 1}, {3, 1});
        dragCells(board, {4, 1}, {3, 1});
        dragCells(board, {3, 0}, {4, 0});
        QVERIFY(shownOn(*board).after().isEmpty());
        QCOMPARE(shownOn(*board).tone, Tone::Solved);
        window_->click("drawMode");
        QCOMPARE(columnsOn(*window_->board()), drawn);
    }

    void playsByClicksAndByKeyboard() {
        window_->paste(kMayanSample);
        window_->click("playMode");
        BoardView* board = window_->board();
        clickCell(board, {2, 1});
        clickCell(board, {3, 1});
        QTest::keyClick(board, Qt::Key_Right, Qt::ShiftModifier);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Return, Qt::Key_Left})
            QTest::keyClick(board, key);
        QCOMPARE(shownOn(*board).tone, Tone::Solved);
    }

private:
    std::optional<test::ScratchHome> home_;
    std::optional<test::TestWindow> window_;
};

} // namespace huisu::mayan

QTEST_MAIN(huisu::mayan::WindowTest)
#include "window_test.moc"
