#include "core/puzzles/cryptarithm/cryptarithm.h"
#include "tests/core/puzzles/cryptarithm/sums.h"
#include "ui/puzzles/cryptarithm/cryptarithm.h"
#include "ui/puzzles/cryptarithm/editor.h"
#include "ui/puzzles/cryptarithm/play_board.h"

#include <QCheckBox>
#include <QComboBox>
#include <QJsonObject>
#include <QSpinBox>
#include <QTest>

using namespace huisu;
using namespace huisu::cryptarithm;
using test::readSum;

namespace {

/// An editor with the little that a document does for it.
struct Desk {
    explicit Desk(const PuzzlePtr& start) : puzzle(start) {
        editor.resize(800, 500);
        editor.setPuzzle(puzzle);
        QObject::connect(&editor, &Editor::edited, [this](const PuzzlePtr& edited, bool continues) {
            undoSteps += continues ? 0 : 1;
            puzzle = edited;
            editor.setPuzzle(puzzle);
        });
    }

    [[nodiscard]] QString text() const { return puzzle->text().simplified(); }

    PuzzlePtr puzzle;
    SumEditor editor{nullptr};
    int undoSteps = 0;
};

PuzzlePtr blank(const QString& like = "A + A = B") {
    return kind().cleared(*readSum(like));
}

void clickAt(BoardView& board, const QPointF& point) {
    QTest::mouseClick(&board, Qt::LeftButton, {}, board.pictureTransform().map(point).toPoint());
}

/// A play board with the little that the play panel does for it.
struct Table {
    explicit Table(const QString& text) {
        board.resize(800, 500);
        show(readSum(text)->play());
        QObject::connect(&board, &PlayBoard::moved, [this](const GamePtr& moved) { show(moved); });
    }

    void show(const GamePtr& next) {
        game = std::dynamic_pointer_cast<const SumGame>(next);
        board.setGame(game);
        board.animator().show(game->scene());
    }

    std::shared_ptr<const SumGame> game;
    SumPlayBoard board{nullptr};
};

} // namespace

class BoardsTest : public QObject {
    Q_OBJECT

private slots:
    void anEquationIsTypedAsItIsWritten() {
        Desk desk(blank());
        QTest::keyClicks(&desk.editor, "send+more=money");
        QCOMPARE(desk.text(), "SEND + MORE = MONEY");
        QCOMPARE(desk.undoSteps, 3);

        Desk many(blank());
        QTest::keyClicks(&many.editor, "a + b + 1? = c + d");
        QCOMPARE(many.text(), "A + B + 1? = C + D");
        Desk two(blank());
        QTest::keyClicks(&two.editor, "a==b");
        QCOMPARE(two.text(), "A = B");
    }

    void aFormulaIsTypedAsItIsWritten() {
        for (const char* text : {"AB - C = D", "(A + B) * C = D / (E - F)", "A * B = C && C + 1 = D"}) {
            Desk desk(blank());
            QTest::keyClicks(&desk.editor, text);
            QCOMPARE(desk.text(), text);
            QVERIFY(desk.puzzle->isSearchable());
        }
        Desk desk(blank());
        QTest::keyClicks(&desk.editor, "a*b)=c&");
        QVERIFY(desk.puzzle->problems().at(0).blocking);
        for (int press = 0; press < 4; ++press)
            QTest::keyClick(&desk.editor, Qt::Key_Backspace);
        QTest::keyClicks(&desk.editor, "=d");
        QCOMPARE(desk.text(), "A * B = D");
    }

    void aLongFormGetsARowForEachDigitAndNoneForAZero() {
        Desk desk(readSum("12 * 203 = ????"));
        const std::unique_ptr<QWidget> tools(desk.editor.createTools(nullptr));
        const auto typeRows = [&](const QStringList& rows) {
            for (const QString& row : rows) {
                QTest::keyClick(&desk.editor, Qt::Key_Return);
                QTest::keyClicks(&desk.editor, row);
            }
        };
        QTest::keyClick(tools->findChild<QComboBox*>(), Qt::Key_Down);
        QVERIFY(desk.puzzle->problems().at(0).message.contains("a row is missing"));
        typeRows({"", "3?", "", "?4"});
        QCOMPARE(desk.puzzle->text(), "    12\n×  203\n------\n    3?\n  ?4\n------\n  ????\n");

        QTest::keyClick(tools->findChild<QComboBox*>(), Qt::Key_Down);
        desk.editor.setPuzzle(kind().cleared(*desk.puzzle));
        QTest::keyClicks(&desk.editor, "???");
        typeRows({"12", "????", "24", "", "", "39", "36", "?"});
        QCOMPARE(desk.puzzle->contestAnswer(desk.puzzle->solveFast().solution.value()),
                 "2439 / 12 = 203 r 3\n");
    }

    void whateverIsTypedCanBeSavedAndShown() {
        Random random(16);
        for (int round = 0; round < 60; ++round) {
            Desk desk(blank());
            for (int press = 0; press < 60; ++press) {
                if (random.percent(5))
                    desk.editor.change(
                        [&](Draft& draft) { draft.setForm(static_cast<Form>(random.below(4))); });
                else if (random.percent(30))
                    QTest::keyClick(&desk.editor,
                                    std::array{Qt::Key_Backspace, Qt::Key_Backspace, Qt::Key_Delete,
                                               Qt::Key_Up, Qt::Key_Return, Qt::Key_Left}[random.below(6)]);
                else
                    QTest::keyClick(&desk.editor, "ab???10+-*/=&()"[random.below(15)]);
                QCOMPARE(kind().fromJson(desk.puzzle->toJson()).value()->toJson(), desk.puzzle->toJson());
                if (desk.puzzle->isSearchable())
                    QCOMPARE(readSum(desk.puzzle->text())->text(), desk.puzzle->text());
            }
            QVERIFY(!desk.editor.grab().isNull());
        }
    }

    void playPassesOverTheRowsOfAZero() {
        Table table("   12\n× 203\n-----\n   36\n ?4\n-----\n 2436");
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Left, Qt::Key_2})
            QTest::keyClick(&table.board, key);
        QCOMPARE(table.game->standing(), Game::Standing::Won);
    }

    void theCaretMovesAndErases() {
        Desk desk(readSum("SEND + MORE + X = MONEY"));
        clickAt(desk.editor, Layout(sumIn(*desk.puzzle)).cell({1, 1}).topLeft() + QPointF(5, 30));
        QTest::keyClick(&desk.editor, Qt::Key_Delete);
        QTest::keyClick(&desk.editor, Qt::Key_Backspace);
        QTest::keyClicks(&desk.editor, "ic");
        QCOMPARE(desk.text(), "SEND + MICE + X = MONEY");
        QTest::keyClick(&desk.editor, Qt::Key_Return);
        QTest::keyClick(&desk.editor, Qt::Key_Backspace);
        QVERIFY(!desk.puzzle->isSearchable());
        QTest::keyClick(&desk.editor, Qt::Key_Backspace);
        QCOMPARE(desk.text(), "SEND + MICE = MONEY");
    }

    void aClickedPlaceIsReplacedOrErased() {
        Desk desk(readSum("?7? * 6 = ????"));
        const auto clickPlace = [&](Spot spot) {
            clickAt(desk.editor, Layout(sumIn(*desk.puzzle)).cell(spot).center());
        };
        clickPlace({0, 1});
        QTest::keyClicks(&desk.editor, "89");
        QCOMPARE(desk.text(), "?89? * 6 = ????");
        clickPlace({0, 2});
        QTest::keyClick(&desk.editor, Qt::Key_Delete);
        clickPlace({1, 2});
        QTest::keyClicks(&desk.editor, "1");
        QCOMPARE(desk.text(), "?9? * 16 = ????");
    }

    void aLongFormStartsBlankAfterASumAndNamesTheRowsThatItNeeds() {
        Desk desk(readSum("5 ABCED BDACE EBBAA"));
        desk.editor.change([](Draft& draft) { draft.setForm(Form::Multiplication); });
        QCOMPARE(sumIn(*desk.puzzle).width(), 0);
        QTest::keyClicks(&desk.editor, "12*??6");
        const Sum& sum = sumIn(*desk.puzzle);
        QVERIFY(!isLeftOut(sum, 2) && isLeftOut(sum, 3) && !isLeftOut(sum, 4));
        QCOMPARE(nameOfWord(sum, 4).caption, "row 2");
    }

    void anInputMethodWritesOnlyWhatItCommits() {
        Desk desk(blank());
        QInputMethodEvent composing("shuxue", {});
        QCoreApplication::sendEvent(&desk.editor, &composing);
        QCOMPARE(desk.undoSteps, 0);
        QInputMethodEvent commit;
        commit.setCommitString("数学＋学＝好？");
        QCoreApplication::sendEvent(&desk.editor, &commit);
        QCOMPARE(desk.text(), "数学 + 学 = 好?");
    }

    void theToolsSetTheRules() {
        Desk desk(readSum("ABCED + BDACE = EBBAA"));
        const std::unique_ptr<QWidget> tools(desk.editor.createTools(nullptr));
        tools->findChild<QSpinBox*>()->setValue(16);
        tools->findChild<QCheckBox*>()->click();
        QCOMPARE(desk.puzzle->options(), (Options{{"base", "16"}, {"leading-zeros", ""}}));
        QTest::keyClick(tools->findChild<QComboBox*>(), Qt::Key_Up);
        QCOMPARE(desk.text(), "5 ABCED BDACE EBBAA");
        QCOMPARE(tools->findChild<QSpinBox*>()->value(), 5);
    }

    void aChosenContestSumIsADraftUntilItsWordsAgree() {
        Desk desk(blank("1 A A A"));
        desk.editor.keepForm();
        QTest::keyClicks(&desk.editor, "ab+ab=bz");
        QVERIFY(desk.puzzle->problems().at(0).message.contains("\"Z\""));
        QTest::keyClick(&desk.editor, Qt::Key_Backspace);
        QVERIFY(!desk.puzzle->isSearchable());
        QTest::keyClicks(&desk.editor, "a");
        QVERIFY(desk.puzzle->isSearchable());
        QTest::keyClicks(&desk.editor, QString(40, 'a'));
        QCOMPARE(sumIn(*desk.puzzle).width(), kMaxContestBase);
    }

    void aSumIsPlayedByKeyboardAndMouse() {
        Table table("TO + GO = OUT");
        QTest::keyClicks(&table.board, "1t2g7");
        QTest::keyClick(&table.board, Qt::Key_Delete);
        QCOMPARE(table.game->filling().letters, (std::vector{2, 1, kNoDigit, kNoDigit}));
        const Layout layout(table.game->sum());
        clickAt(table.board, layout.candidate(2, 8).center());
        clickAt(table.board, layout.cell({2, 1}).center());
        QTest::keyClicks(&table.board, "0");
        QCOMPARE(table.game->standing(), Game::Standing::Won);
    }

    void twoFiguresMakeADigitAboveNine() {
        Table table(kind().examples().back().puzzle->text());
        QTest::keyClicks(&table.board, "a17b29c1d2");
        QCOMPARE(table.game->rest()->options().value("given"), "A=17,B=9,C=1,D=2");
    }

    void everyPartLiesInsideThePictureAndApartFromTheOthers() {
        std::vector<PuzzlePtr> puzzles{blank(), readSum(QStringList(199, "WORDS").join('+') + "=MANYMORE")};
        for (const Example& example : kind().examples())
            puzzles.push_back(example.puzzle);
        for (const PuzzlePtr& puzzle : puzzles) {
            const PicturePtr picture = puzzle->scene().phases.front().picture;
            const QRectF whole({}, sumPainter().size(*picture));
            const std::vector<Cell> cells = sumPainter().cells(*picture);
            for (auto cell = cells.begin(); cell != cells.end(); ++cell) {
                QVERIFY(whole.contains(cell->box));
                const QRectF inner = cell->box.adjusted(1, 1, -1, -1);
                QVERIFY(std::none_of(cells.begin(), cell,
                                     [&](const Cell& other) { return other.box.intersects(inner); }));
            }
        }
    }

    void aSmallSumFillsItsPicture() {
        const PuzzlePtr puzzle = readSum("TO + GO = OUT");
        const Layout layout(sumIn(*puzzle));
        const QRectF drawn = layout.columnNumber(layout.columns()) | layout.card(3) | layout.noteStrip();
        QVERIFY(drawn.height() > 0.9 * layout.size().height());
    }

    void aScreenReaderIsToldEachPlaceAndCard() {
        Table table("TO + GO = OUT");
        QTest::keyClicks(&table.board, "1");
        const std::vector<Cell> cells = table.board.cells();
        QCOMPARE(cells.at(table.board.currentCell()).description, "Word 1, column 1: O = 1");
        QCOMPARE(cells.at(7).description, "T can be 2, 3, 4, 5, 6, 7, 8, 9");
    }
};

QTEST_MAIN(BoardsTest)
#include "boards_test.moc"
