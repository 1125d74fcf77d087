#include "core/io/files.h"
#include "tests/support/sample_window_test.h"
#include "tests/support/samples.h"
#include "ui/board/puzzle_ui.h"

#include <QComboBox>
#include <QJsonObject>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QTest>
#include <QToolButton>

namespace huisu::test {

class PlayTest : public SampleWindowTest {
    Q_OBJECT

    [[nodiscard]] GamePtr game() { return window_->workspace().playSession().game(); }
    [[nodiscard]] QString outlook() const { return window_->textOf("outlook"); }
    [[nodiscard]] QString sentence() const { return window_->story(); }

    /// Swaps the two blocks of colour 2 in the bottom row.
    void wasteAMove() {
        window_->click("playMode");
        QTest::keyClick(window_->board(), Qt::Key_Right);
        QTest::keyClick(window_->board(), Qt::Key_Right, Qt::ShiftModifier);
        require(window_->workspace().playSession().canUndo(), "a move was made");
    }

private slots:
    void aWastedMoveIsTakenBackAndFourHintsMakeTheRightOne() {
        wasteAMove();
        QTRY_VERIFY(outlook().startsWith("No"));
        window_->click("hint");
        QVERIFY2(sentence().contains("Undo my mistake"), qPrintable(sentence()));
        window_->click("backToWinnable");
        QTRY_COMPARE(outlook(), "Yes, in 3 more moves.");
        const GamePtr start = game();
        for (const char* opening : {"Look at column 2", "Move the yellow 3 in column 2, row 1", "Move 1"}) {
            window_->click("hint");
            QVERIFY2(sentence().startsWith(opening), qPrintable(sentence()));
            QCOMPARE(game(), start);
        }
        window_->click("hint");
        QTRY_COMPARE(outlook(), "Yes, in 2 more moves.");
    }

    void theButtonThatAHintNamesIsShownThoughTheOutlookIsHidden() {
        wasteAMove();
        QTRY_VERIFY(outlook().startsWith("No"));
        window_->click("showOutlook");
        const auto* back = window_->findChild<QAbstractButton*>("backToWinnable");
        QVERIFY(!back->isVisible());
        window_->click("hint");
        window_->click("backToWinnable");
        QTRY_VERIFY(!window_->workspace().playSession().canUndo());
        QVERIFY(!back->isVisible());
    }

    void obeyingAHintWritesIntoItsPlace() {
        for (const char* kind : {"sudoku", "cryptarithm"}) {
            window_->click(kind);
            window_->click("playMode");
            QTRY_VERIFY(window_->workspace().playSession().advice().has_value());
            const GamePtr hinted = window_->workspace().playSession().advice()->next;
            for (int grade = 0; grade < 3; ++grade)
                window_->click("hint");
            QVERIFY2(sentence().contains('\n'), "the hint has a reason");
            QTest::keyClicks(window_->board(), QRegularExpression("[0-9]").match(sentence()).captured());
            QCOMPARE(game()->rest()->toJson(), hinted->rest()->toJson());
        }
    }

    void aWinOffersTheNextPuzzle() {
        window_->click("cryptarithm");
        window_->click("playMode");
        QVERIFY(std::ranges::none_of(window_->findChildren<QToolButton*>("nextPuzzle"), &QWidget::isVisible));
        while (game()->standing() == Game::Standing::Playing) {
            QTRY_VERIFY(window_->workspace().playSession().advice().has_value());
            window_->click("hint");
        }
        window_->click("nextPuzzle");
        QCOMPARE(window_->workspace().state().mode(), Mode::Play);
        QCOMPARE(window_->workspace().puzzle()->text(), "5\nABCED\nBDACE\nEBBAA\n");
    }

    void aGameOutlastsASwitchOfPuzzleAndACancelledClose() {
        wasteAMove();
        const GamePtr played = game();
        const QString told = sentence();
        window_->click("cryptarithm");
        window_->click("playMode");
        const GamePtr sum = game();
        QVERIFY(!window_->closeAnswering(kCancel));
        QCOMPARE(game(), sum);
        QCOMPARE(window_->workspace().state().mode(), Mode::Play);
        window_->click("mayan");
        QCOMPARE(game(), played);
        QCOMPARE(window_->board()->objectName(), "mayanPlayBoard");
        QCOMPARE(sentence(), told);
    }

    void anEditEndsTheGame() {
        wasteAMove();
        window_->paste(kImpossibleMayan);
        QCOMPARE(window_->workspace().state().mode(), Mode::Draw);
        QVERIFY(!game());
    }

    void aSearchFromPlayTakesOnTheGame() {
        window_->paste(kImpossibleMayan);
        window_->click("playMode");
        QTRY_VERIFY(outlook().startsWith("Yes"));
        window_->click("solve");
        QTRY_COMPARE(window_->notice().text, "Solved, from your position in the game.");
        window_->click("playMode");
        window_->click("watchMode");
        window_->click("last");
        QTRY_COMPARE(window_->notice().text, "Solved, from your position in the game.");
        window_->click("drawMode");
        window_->click("solve");
        QTRY_VERIFY(window_->notice().text.startsWith("Proved impossible"));
    }

    void aCountFromTheGameIsTold() {
        window_->workspace().document().setSearch(window_->workspace().settings().techniques, true);
        window_->click("playMode");
        window_->click("watchMode");
        window_->click("last");
        QTRY_VERIFY(window_->notice().text.startsWith("Solved, from your position in the game. There "));
    }

    void aLostPositionIsNotCalledAnImpossiblePuzzle() {
        wasteAMove();
        window_->click("solve");
        QTRY_VERIFY(window_->notice().text.startsWith("There is no way to win from your position"));
    }

    void aLostGameIsNotCalledSolvedFromItsPosition() {
        wasteAMove();
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Right})
            QTest::keyClick(window_->board(), key, Qt::ShiftModifier);
        QTRY_COMPARE(game()->standing(), Game::Standing::Lost);
        window_->click("solve");
        QTRY_COMPARE(window_->notice().tone, Notice::Success);
        QVERIFY2(!window_->notice().text.contains("your position"), qPrintable(window_->notice().text));
    }

    void aStopLeadsIntoTheSearchOfTheDrawing() {
        window_->trigger(Command::NextCut);
        QVERIFY(window_->waitFor(WatchSession::State::Paused));
        const StepNumber marked = window_->watchSession().step().number;
        window_->trigger(Command::AddStop);
        wasteAMove();
        window_->click("watchFromHere");
        auto* list = window_->findChild<QListWidget*>("stops");
        list->setCurrentRow(0);
        QTest::keyClick(list, Qt::Key_Return);
        QVERIFY(window_->waitFor(WatchSession::State::Paused));
        QCOMPARE(window_->watchSession().puzzle(), window_->workspace().document().puzzle());
        QCOMPARE(window_->watchSession().step().number, marked);
    }

    void aFolderOfTestsIsNotReadUnderTheRulesOfTheGame() {
        QVERIFY(writeFiles(home_->pathOf("tests"), {{"1.in", kImpossibleMayan.toUtf8()}}));
        window_->click("playMode");
        window_->click("watchFromHere");
        Workspace& workspace = window_->workspace();
        workspace.testProgram(
            {.invocation = {{CONTESTANT, "mayan", "echo", "-1"}}, .folder = home_->pathOf("tests")});
        QTRY_VERIFY_WITH_TIMEOUT(!workspace.programSession().isBusy(), kPatience);
        const Notice status = workspace.programSession().status();
        QVERIFY2(status.tone == Notice::Success, qPrintable(status.text));
    }

    void adviceAndHintsFollowTheLanguage() {
        window_->click("playMode");
        QTRY_VERIFY(outlook().startsWith("Yes"));
        window_->click("hint");
        const QString hint = sentence();
        window_->findChild<QAction*>("zh_CN")->trigger();
        QTRY_VERIFY(sentence() != hint && window_->workspace().playSession().advice());
        QVERIFY(!outlook().startsWith("Yes"));
        QCOMPARE(sentence(), window_->workspace().playSession().advice()->hints.front().sentence);
        window_->findChild<QAction*>("en")->trigger();
        QTRY_COMPARE(sentence(), hint);
    }

    void theScoreToPlayForArrivesInTheBackground() {
        window_->click("sudoku");
        window_->trigger(Command::PlayMode);
        QTRY_VERIFY(sentence().contains("The best possible score is"));
    }

    void altGrTypesAndOtherModifiersCommand() {
        const auto commands = [](Qt::KeyboardModifiers modifiers, const QString& text) {
            return isCommandKey(QKeyEvent(QEvent::KeyPress, Qt::Key_A, modifiers, text));
        };
        QVERIFY(!commands(Qt::ShiftModifier, "A"));
        QVERIFY(!commands(Qt::ControlModifier | Qt::AltModifier, "ą"));
        QVERIFY(commands(Qt::ControlModifier | Qt::AltModifier, "\x01"));
        QVERIFY(commands(Qt::AltModifier, "a"));
        QVERIFY(commands(Qt::MetaModifier, "a"));
    }
};

} // namespace huisu::test

QTEST_MAIN(huisu::test::PlayTest)
#include "play_test.moc"
