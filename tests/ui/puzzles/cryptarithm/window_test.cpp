#include "tests/support/test_window.h"
#include "ui/board/board_view.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QScrollArea>
#include <QScrollBar>
#include <QTest>

using namespace huisu;
using test::TestWindow;

namespace {

void enter(TestWindow& window, const QString& typed) {
    window.click("cryptarithm");
    window.click("clear");
    QTest::keyClicks(window.board(), typed);
}

QScrollArea* scrollAreaOf(QWidget* board) {
    return qobject_cast<QScrollArea*>(board->parentWidget()->parentWidget());
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void aSumIsTypedWatchedAndExported() {
        const test::ScratchHome home;
        TestWindow window;
        enter(window, "abced+bdace=ebbaa");
        const QSet<QString> seen = window.watchToTheEnd();
        QVERIFY(seen.contains({"write", "cut", "backtrack", "solved"}));
        QCOMPARE(window.exportTo(home.pathOf("answer.out")), "1 0 3 4 2\n");
    }

    void aLongMultiplicationIsPastedWatchedAndExported() {
        const test::ScratchHome home;
        TestWindow window;
        window.paste("  □7\n× 2□\n----\n  □□\n □□\n----\n□□□□");
        QVERIFY(window.watchToTheEnd().contains({"write", "cut", "backtrack", "solved"}));
        QCOMPARE(window.exportTo(home.pathOf("answer.out")), "47 * 22 = 1034\n");
    }

    void theFormFollowsWhatIsTyped() {
        const test::ScratchHome home;
        TestWindow window;
        for (const auto& [typed, text] : {std::pair("send+more=money", "SEND + MORE = MONEY\n"),
                                          {"abced+bdace=ebbaa", "5\nABCED\nBDACE\nEBBAA\n"},
                                          {"a+a+a=ba", "A + A + A = BA\n"}}) {
            enter(window, typed);
            QCOMPARE(window.workspace().puzzle()->text(), text);
            QVERIFY(window.workspace().puzzle()->problems().empty() &&
                    window.workspace().puzzle()->options().isEmpty());
        }
    }

    void aPastedEquationIsSolvedAndExported() {
        const test::ScratchHome home;
        TestWindow window;
        window.paste("send + more = money");
        window.click("solve");
        QTRY_VERIFY(window.notice().text.startsWith("Solved"));
        QCOMPARE(window.board()->cells().back().description, "Y = 2");
        const QJsonObject answer =
            QJsonDocument::fromJson(window.exportTo(home.pathOf("answer.json"))).object();
        QCOMPARE(answer["filled"].toString(), "9567 + 1085 = 10652");
    }

    void twentySixColumnsFitAndTwoHundredWordsScroll() {
        const test::ScratchHome home;
        TestWindow window;
        window.resize(1366, 768);
        const QString word = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
        window.paste(QStringList{"26", word, word, word}.join('\n'));
        QCOMPARE(window.board()->cells().size(), 4U * 26);
        QTRY_VERIFY(window.board()->pictureTransform().mapRect(window.board()->cells().front().box).width() >=
                    24);
        QCOMPARE(scrollAreaOf(window.board())->horizontalScrollBar()->maximum(), 0);
        QCOMPARE(scrollAreaOf(window.board())->verticalScrollBar()->maximum(), 0);

        window.paste(QStringList(199, "WORD").join('+') + "=TOTALS");
        QTRY_VERIFY(scrollAreaOf(window.board())->verticalScrollBar()->maximum() > 0);
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
