#include "tests/support/sample_window_test.h"
#include "tests/support/samples.h"
#include "ui/board/board_view.h"

#include <QClipboard>
#include <QListWidget>
#include <QSpinBox>
#include <QTest>

namespace huisu::test {

class AnswerTest : public SampleWindowTest {
    Q_OBJECT

    QString copiedAnswer() {
        window_->trigger(Command::CopyAnswer);
        return QGuiApplication::clipboard()->text();
    }

private slots:
    void anExportSaysWhereItWentAndOffersToOpenIt() {
        const QString path = home_->pathOf("answer.out");
        QVERIFY(!window_->exportTo(path).isEmpty());
        QCOMPARE(window_->notice(),
                 (Notice{Notice::Success, "Exported to " + QDir::toNativeSeparators(path), path}));
        QVERIFY(window_->findChild<Banner*>("banner")->findChild<QWidget*>("openExported")->isVisible());
    }

    void aShownAnswerKeepsItsSentenceInAnotherLanguage() {
        window_->solve();
        auto* moves = window_->findChild<QListWidget*>("moves");
        moves->setCurrentRow(1);
        const QString english = window_->story();
        window_->findChild<QAction*>("zh_CN")->trigger();
        QTRY_VERIFY(moves->item(1)->text() != english);
        QTRY_COMPARE(window_->story(), moves->item(1)->text());
        QCOMPARE(moves->currentRow(), 1);
    }

    void theArrowsGoThroughAShownAnswer() {
        window_->solve();
        const auto* moves = window_->findChild<QListWidget*>("moves");
        for (const auto& [key, row] : {std::pair(Qt::Key_Right, 0),
                                       {Qt::Key_Right, 1},
                                       {Qt::Key_Right, 2},
                                       {Qt::Key_Right, 2},
                                       {Qt::Key_Left, 1}}) {
            QTest::keyClick(window_->board(), key);
            QCOMPARE(moves->currentRow(), row);
            QCOMPARE(window_->story(), moves->item(row)->text());
        }
    }

    void theCountersOfASolveGoWithItsPuzzle() {
        const QString idle = window_->textOf("counters");
        for (const char* button : {"sudoku", "drawMode"}) {
            window_->solve();
            QVERIFY(window_->textOf("counters").contains("Positions"));
            window_->click(button);
            QCOMPARE(window_->textOf("counters"), idle);
        }
    }

    void solutionsAreCountedPagedAndCopied() {
        window_->paste("TWO + TWO = FOUR");
        window_->workspace().document().setSearch(window_->workspace().settings().techniques, true);
        window_->trigger(Command::Last);
        QVERIFY(window_->waitFor(Finished));
        auto* page = window_->findChild<QSpinBox*>("solutionPage");
        QTRY_COMPARE_WITH_TIMEOUT(page->maximum(), 7, 60'000);
        QCOMPARE(window_->textOf("solutionCount"), "There are 7 solutions.");
        QSet<QString> copies;
        for (int number = 1; number <= 7; ++number) {
            page->setValue(number);
            QCOMPARE(copiedAnswer().trimmed().replace('\n', "  /  "), window_->textOf("contestAnswer"));
            copies << copiedAnswer();
        }
        QCOMPARE(copies.size(), 7);
    }

    void anImpossiblePuzzleCopiesAsMinusOne() {
        window_->paste(kImpossibleMayan);
        window_->workspace().document().setSearch(window_->workspace().settings().techniques, true);
        window_->trigger(Command::Last);
        QVERIFY(window_->waitFor(Finished));
        QCOMPARE(copiedAnswer(), "-1\n");
    }
};

} // namespace huisu::test

QTEST_MAIN(huisu::test::AnswerTest)
#include "answer_test.moc"
