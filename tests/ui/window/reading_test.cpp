#include "tests/support/test_window.h"
#include "ui/board/board_view.h"
#include "ui/window/marked_text.h"

#include <QClipboard>
#include <QRadioButton>
#include <QTest>

namespace huisu::test {

class ReadingTest : public QObject {
    Q_OBJECT

    using Mark = MarkedText::Mark;
    std::optional<ScratchHome> home_;

    static QWidget& panelOf(TestWindow& window) { return *window.findChild<QWidget*>("reading"); }
    static std::optional<Mark> markOf(TestWindow& window, int line) {
        return window.findChild<MarkedText*>()->markOf(line);
    }
    static void chooseReading(TestWindow& window, int index) {
        auto* button = panelOf(window).findChildren<QRadioButton*>().value(index);
        require(button != nullptr, "the reading is offered");
        QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
    }

private slots:
    void init() { home_.emplace(); }

    void aPlainPasteShowsNoPanel() {
        TestWindow window;
        window.paste("Easy\nTO + GO = OUT\n# checked");
        QCOMPARE(window.workspace().puzzle()->text(), "TO + GO = OUT\n");
        QVERIFY(!panelOf(window).isVisible());
    }

    void oneClickPicksAnotherReadingAndUndoTakesItBack() {
        TestWindow window;
        window.paste("求TO+GO=OUT");
        QVERIFY(panelOf(window).isVisible());
        QVERIFY(window.textOf("readingMessages").contains("is read as part of the sum"));
        chooseReading(window, 1);
        QCOMPARE(window.workspace().puzzle()->text(), "TO + GO = OUT\n");
        window.trigger(Command::Undo);
        QCOMPARE(window.workspace().puzzle()->text(), "求TO + GO = OUT\n");
        QVERIFY(panelOf(window).findChild<QRadioButton*>()->isChecked());
        window.trigger(Command::Clear);
        QVERIFY(!panelOf(window).isVisible());
    }

    void theMarksFollowTheReadingToAnotherKind() {
        TestWindow window;
        window.paste("Two puzzles\nTO + GO = OUT\n\n1\n11.1.");
        QVERIFY(window.textOf("readingMessages").endsWith("ask for it"));
        QCOMPARE(markOf(window, 1), Mark::Note);
        QCOMPARE(markOf(window, 2), Mark::Used);
        QCOMPARE(markOf(window, 3), std::nullopt);
        QCOMPARE(markOf(window, 5), Mark::PassedOver);
        chooseReading(window, 1);
        QCOMPARE(window.workspace().puzzle()->kind().id(), "mayan");
        QCOMPARE(markOf(window, 2), Mark::OtherPuzzle);
        QCOMPARE(markOf(window, 5), Mark::Used);
        chooseReading(window, 0);
        QCOMPARE(window.workspace().puzzle()->text(), "TO + GO = OUT\n");
    }

    void aRefusedTextChangesNothingUntilAReadingIsChosen() {
        TestWindow window;
        const PuzzlePtr before = window.workspace().puzzle();
        window.paste("SEND\nMORE\nMONEY");
        QCOMPARE(window.workspace().puzzle(), before);
        QCOMPARE(markOf(window, 1), Mark::Faulty);
        chooseReading(window, 1);
        QCOMPARE(window.workspace().puzzle()->text(), "SEND + MORE = MONEY\n");
        QVERIFY(window.notice().tone != Notice::Error);
    }

    void closingThePanelTakesItsNoticeAlong() {
        TestWindow window;
        window.paste("TO + GO = OUT?");
        QCOMPARE(window.notice().tone, Notice::Warning);
        QCOMPARE(panelOf(window).findChildren<QRadioButton*>().back()->text(), "Without \"?\"");
        window.click("closeReading");
        QVERIFY(!panelOf(window).isVisible());
        QCOMPARE(window.notice().text, "");
    }

    void aPastedPictureIsCalledAPicture() {
        TestWindow window;
        QGuiApplication::clipboard()->setImage(window.board()->grab().toImage());
        window.trigger(Command::Paste);
        QVERIFY2(window.notice().text.contains("is a picture"), qPrintable(window.notice().text));
    }
};

} // namespace huisu::test

QTEST_MAIN(huisu::test::ReadingTest)
#include "reading_test.moc"
