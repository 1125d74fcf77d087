#include "core/puzzles/sudoku/story/picture.h"
#include "tests/core/puzzles/sudoku/samples.h"
#include "tests/support/test_window.h"
#include "ui/board/board_view.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace huisu::sudoku {

namespace {

const GridPicture& shownOn(const BoardView* board) {
    return dynamic_cast<const GridPicture&>(*board->scene().phases.back().picture);
}

void clickCell(BoardView* board, int cell, Qt::MouseButton button = Qt::LeftButton) {
    const QPointF centre = board->pictureTransform().map(board->cells().at(cell).box.center());
    QTest::mouseClick(board, button, {}, centre.toPoint());
}

void typeIntoEmptyGrid(test::TestWindow& window, std::string_view keys) {
    window.click("sudoku");
    window.click("clear");
    clickCell(window.board(), 0);
    QTest::keyClicks(window.board(), QString::fromStdString(std::string(keys)));
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void entersWatchesAndExports() {
        const test::ScratchHome home;
        test::TestWindow window;
        typeIntoEmptyGrid(window, kTwoEndings);
        QVERIFY(givensOf(*window.workspace().puzzle()) == gridFrom(kTwoEndings));

        const QSet<QString> seen = window.watchToTheEnd();
        QVERIFY(seen.contains({"guess", "cut", "complete", "backtrack"}));
        QCOMPARE(score(shownOn(window.board()).after.digits), 2848);

        QCOMPARE(window.exportTo(home.pathOf("answer.out")), "2848\n");
        QCOMPARE(QJsonDocument::fromJson(window.exportTo(home.pathOf("answer.json")))["score"].toInt(), 2848);
    }

    void marksBothCellsOfAClashAsItIsTyped() {
        const test::ScratchHome home;
        test::TestWindow window;
        typeIntoEmptyGrid(window, "7007");
        QVERIFY(shownOn(window.board()).culprits == CellSet().set(0).set(3));
        QVERIFY(window.notice().text.contains("Row 1 has the digit 7 twice."));
        QCOMPARE(window.board()->cells().at(3).description,
                 "row 1, column 4, weight 6: 7, given, in conflict");

        QTest::keyClick(window.board(), Qt::Key_Backspace);
        QVERIFY(shownOn(window.board()).culprits.none());
        clickCell(window.board(), 0, Qt::RightButton);
        QCOMPARE(filledCount(givensOf(*window.workspace().puzzle())), 0);
        window.trigger(Command::Undo);
        QVERIFY(givensOf(*window.workspace().puzzle()) == gridFrom("7"));
    }

    void playsToTheBestScoreWithPencilMarks() {
        const test::ScratchHome home;
        test::TestWindow window;
        typeIntoEmptyGrid(window, kTwoEndings);
        window.click("playMode");
        const Grid givens = gridFrom(kTwoEndings);
        const auto firstBlank = static_cast<int>(kTwoEndings.find('.'));
        clickCell(window.board(), firstBlank);
        QTest::keyClick(window.board(), '#', Qt::ShiftModifier);
        QTest::keyClick(window.board(), Qt::Key_Insert);
        QTest::keyClick(window.board(), '8');
        QTest::keyClick(window.board(), Qt::Key_Insert);
        QCOMPARE(shownOn(window.board()).after.marks[firstBlank], only(3) | only(8));

        const Grid best = *bestCompletion(givens);
        for (int cell = 0; cell < kCells; ++cell) {
            clickCell(window.board(), cell);
            QTest::keyClick(window.board(), static_cast<char>('0' + best[cell]));
        }
        QTRY_COMPARE(window.notice().text, "You win!");
        window.click("drawMode");
        QVERIFY(givensOf(*window.workspace().puzzle()) == givens);
    }
};

} // namespace huisu::sudoku

QTEST_MAIN(huisu::sudoku::WindowTest)
#include "window_test.moc"
