#include "core/contract/search.h"
#include "core/puzzles/puzzles.h"
#include "tests/support/sample_window_test.h"
#include "ui/board/board_view.h"
#include "ui/tree/tree_view.h"

#include <QApplication>
#include <QClipboard>
#include <QInputDialog>
#include <QTest>

namespace huisu::test {

class WatchTest : public SampleWindowTest {
    Q_OBJECT

private slots:
    void spacePlaysAndTheVerdictStaysTrue() {
        QTest::keyClick(window_->board(), Qt::Key_Space);
        QVERIFY(window_->waitFor(Playing));
        window_->click("stop");
        QVERIFY(window_->notice().text.startsWith("Stopped"));
        window_->trigger(Command::Last);
        QVERIFY(window_->waitFor(Finished));
        QCOMPARE(window_->notice().text, "Solved.");
        QCOMPARE(window_->textOf("contestAnswer"), "2 1 1  /  3 1 1  /  3 0 1");
        window_->click("drawMode");
        window_->click("clear");
        QVERIFY(!window_->workspace().answerSession().report());
    }

    void aNewWindowRunsTheSearchOnSpace() {
        window_.emplace();
        const PuzzlePtr example = window_->workspace().puzzle();
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Space);
        QCOMPARE(window_->workspace().puzzle(), example);
        QVERIFY(window_->waitFor(Playing));
    }

    void theVerdictGoesWhenTheSearchIsRewound() {
        window_->trigger(Command::Last);
        QVERIFY(window_->waitFor(Finished));
        QCOMPARE(window_->notice().text, "Solved.");
        window_->goToStep(5);
        QCOMPARE(window_->notice(), Notice());
    }

    void spaceAndTheArrowsDriveTheSearchWhereverTheFocusIs() {
        window_->goToStep(5);
        window_->resize(1920, 1080);
        window_->click("codeTab");
        const Settings settings = window_->workspace().settings();
        for (const char* name : {"few-left", "first", "tree", "timeline", "speed", "code"}) {
            QWidget* focused = window_->findChild<QWidget*>(name);
            window_->goToStep(5);
            focused->setFocus();
            QTest::keyClick(focused, Qt::Key_Right);
            QTRY_COMPARE(window_->watchSession().step().number, 6U);
            QTest::keyClick(focused, Qt::Key_Space);
            QCOMPARE(window_->watchSession().state(), Playing);
            QTest::keyClick(focused, Qt::Key_Space);
            QCOMPARE(window_->watchSession().state(), Paused);
            QCOMPARE(window_->workspace().settings(), settings);
        }
    }

    void aPruningIsLitAndSaysWhatItSaved() {
        window_->paste("3\n1 2 1 1 2 0\n2 2 3 0\n2 4 3 5 4 0\n3 2 5 0\n4 4 5 4 4 0\n");
        window_->goToStep(0);
        window_->watchSession().go(toNextUse(1, {}));
        QTRY_VERIFY(window_->story().contains("Without “A colour cannot make three”, the search would try"));
        QVERIFY(window_->findChild<QWidget*>("few-left")->property("lit").toBool());
        QVERIFY(!window_->findChild<QWidget*>("left-into-gap")->property("lit").toBool());
        QVERIFY(window_->findChild<QWidget*>("treeKeys")
                    ->accessibleName()
                    .contains("“A colour cannot make three”: 1 time\n"));
    }

    void onlyTechniquesThatCanActAreOffered() {
        for (const auto& [text, isOffered] : {std::pair("AB + AB = BC", true), {"AB * AB = CAB", false}}) {
            window_->paste(text);
            window_->goToStep(0);
            QCOMPARE(window_->findChild<QWidget*>("combine-columns")->isVisible(), isOffered);
        }
    }

    void whyGoesThroughTheReasonsAndBackToTheStep() {
        window_->paste("SEND + MORE = MONEY");
        window_->goToStep(0);
        window_->click("fast");
        QVERIFY(window_->waitFor(Paused));
        const QString step = window_->story();
        const auto reasons = static_cast<int>(window_->watchSession().snapshot()->reasons.size());
        window_->click("why");
        for (int reason = 1; reason <= reasons; ++reason) {
            QVERIFY(window_->story().startsWith(QString("Reason %1 of %2").arg(reason).arg(reasons)));
            QTest::keyClick(window_->board(), Qt::Key_Right);
        }
        QCOMPARE(window_->story(), step);
        QCOMPARE(window_->watchSession().step().number, 0U);
    }

    void whyIsOfferedOnlyWhereThereAreReasons() {
        window_->paste("SEND + MORE = MONEY");
        window_->goToStep(0);
        QVERIFY(!window_->commands()[Command::Why]->isEnabled());
        window_->click("fast");
        QTRY_VERIFY(window_->commands()[Command::Why]->isEnabled());
    }

    void nodeCountsEqualThoseOfAnUnwatchedSearch() {
        for (const Kind* kind : allKinds()) {
            window_->click(kind->id());
            window_->click("watchMode");
            window_->click(kind->techniques()[2].name);
            QVERIFY(window_->workspace().settings().techniques != kind->techniquesOf(Strategy::Textbook));
            window_->trigger(Command::Last);
            QVERIFY(window_->waitFor(Finished));
            const Outcome outcome = window_->workspace().puzzle()->solve(window_->workspace().settings(), {});
            QVERIFY(window_->watchSession().snapshot()->tally == outcome.tally);
        }
    }

    void steppingBackRunsTheAnimationBackwards() {
        window_->goToStep(1);
        const QString sentence = window_->story();
        QTest::keyClick(window_->board(), Qt::Key_PageDown);
        QVERIFY(window_->waitFor(Paused));
        const Scene forwards = window_->board()->scene();
        std::optional<Phase> firstShown;
        connect(
            &window_->watchSession(), &WatchSession::stepped, this,
            [&] { firstShown = window_->board()->scene().phases.front(); }, Qt::SingleShotConnection);
        QTest::keyClick(window_->board(), Qt::Key_PageUp);
        QVERIFY(window_->waitFor(Paused));
        QCOMPARE(firstShown->picture, forwards.phases.back().picture);
        QCOMPARE(firstShown->backwards, !forwards.phases.back().backwards);
        QCOMPARE(window_->story(), sentence);
    }

    void theTreeAndTheTimelineShareThePosition() {
        window_->goToStep(600);
        auto* tree = window_->findChild<TreeView*>();
        const auto clickOn = [&](const QRectF& box) {
            QTest::mouseClick(tree, Qt::LeftButton, {}, tree->treeTransform().map(box.center()).toPoint());
        };
        const TreeItem collapsed = *tree->tree().find(&TreeItem::folds);
        const auto opened = [&] {
            return tree->tree().find([&](const TreeItem& item) { return item.id == collapsed.id; });
        };
        clickOn(collapsed.sign);
        QTRY_VERIFY(opened()->hasChildren());
        clickOn(opened()->chip);
        QTRY_COMPARE(window_->watchSession().step().number, collapsed.subtree.firstStep);

        window_->click("wholeTab");
        auto* icicle = window_->findChild<QWidget*>("icicle");
        QTRY_VERIFY(window_->watchSession().overview().isComplete());
        QTest::mouseClick(icicle, Qt::LeftButton, {}, {1, 20});
        QTRY_COMPARE(window_->watchSession().step().number, 0U);

        auto* timeline = window_->findChild<QWidget*>("timeline");
        QTest::mouseClick(timeline, Qt::LeftButton, {}, {timeline->width() - 1, 20});
        QVERIFY(window_->waitFor(Finished));
    }

    void theTreeMovesOnlyWhereItCanComeToRest() {
        const auto* tree = window_->findChild<TreeView*>();
        for (const auto& [speed, moves] : {std::pair(kSpeedOfEveryStep, true), {24.0, false}}) {
            window_->goToStep(1);
            window_->setSpeed(speed);
            QList<bool> moving;
            const QObject listener;
            connect(&window_->watchSession(), &WatchSession::stepped, &listener,
                    [&] { moving << tree->isMoving(); });
            window_->trigger(Command::Run);
            QTRY_VERIFY_WITH_TIMEOUT(moving.size() >= 8, kPatience);
            QCOMPARE(moving.contains(true), moves);
        }
    }

    void theCopiedPictureIsOfTheStepShown() {
        const auto copied = [this] {
            window_->trigger(Command::CopyPicture);
            return QGuiApplication::clipboard()->image();
        };
        const QImage drawing = copied();
        QVERIFY(qMax(drawing.width(), drawing.height()) >= 1399);
        QCOMPARE(drawing.pixelColor(drawing.rect().bottomRight()), Theme::current().surface);
        window_->goToStep(1);
        QVERIFY(copied() != drawing);
    }

    void goToStepAsksForANumber() {
        window_->trigger(Command::GoToStep);
        auto* dialog = window_->findChild<QInputDialog*>();
        dialog->setDoubleValue(321);
        dialog->accept();
        QTRY_COMPARE(window_->watchSession().step().number, 321U);
    }
};

} // namespace huisu::test

QTEST_MAIN(huisu::test::WatchTest)
#include "watch_test.moc"
