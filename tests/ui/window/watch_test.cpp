#include "core/contract/search.h"
#include "core/io/files.h"
#include "core/language/tr.h"
#include "core/puzzles/puzzles.h"
#include "tests/support/samples.h"
#include "tests/support/test_window.h"
#include "ui/board/board_view.h"
#include "ui/compare/race_dialog.h"
#include "ui/tree/tree_view.h"

#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QInputDialog>
#include <QListWidget>
#include <QMenuBar>
#include <QSignalSpy>
#include <QSlider>
#include <QSpinBox>
#include <QTableWidget>
#include <QTest>

namespace huisu::test {

class WatchTest : public QObject {
    Q_OBJECT

    using enum WatchSession::State;
    std::optional<ScratchHome> home_;
    std::optional<TestWindow> window_;

    void goToStep(StepNumber step) {
        window_->trigger(Command::WatchMode);
        window_->watchSession().go(toStep(step));
        require(window_->waitFor(Paused), "the step is reached");
    }
    QString textOf(const char* label) { return window_->textOf(label); }
    QString copiedAnswer() {
        window_->trigger(Command::CopyAnswer);
        return QGuiApplication::clipboard()->text();
    }
    void solve() {
        window_->click("solve");
        waitUntil([this] { return window_->workspace().answerSession().report().has_value(); },
                  "it is solved");
    }

private slots:
    void init() {
        home_.emplace();
        window_.emplace();
        window_->paste(kMayanSample);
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
        window_->trigger(Command::Last);
        QVERIFY(window_->waitFor(Finished));
        QCOMPARE(window_->notice().text, "Solved.");
        QCOMPARE(textOf("contestAnswer"), "2 1 1  /  3 1 1  /  3 0 1");
        window_->click("drawMode");
        window_->click("clear");
        QVERIFY(!window_->workspace().answerSession().report());
    }

    void eachModeShowsOnlyItsOwnThings() {
        const auto visible = [this] {
            QStringList names;
            for (const char* name : {"goal", "story", "tree", "timeline", "techniques", "code"}) {
                if (window_->findChild<QWidget*>(name)->isVisible())
                    names << name;
            }
            return names.join(' ');
        };
        QCOMPARE(visible(), "goal");
        QCOMPARE(window_->notice().text,
                 "Press Space to watch the search, F9 to solve at once, or F3 to try it yourself.");
        window_->click("watchMode");
        QCOMPARE(visible(), "goal story tree timeline techniques");
        window_->click("playMode");
        QCOMPARE(visible(), "goal story");
        window_->click("drawMode");
        window_->click("watchMode");
        window_->click("codeTab");
        QCOMPARE(visible(), "goal story timeline techniques code");
        window_->resize(1920, 1080);
        QTRY_COMPARE(visible(), "goal story tree timeline techniques code");
        solve();
        QCOMPARE(visible(), "goal story timeline");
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
        goToStep(5);
        QCOMPARE(window_->notice(), Notice());
    }

    void spaceAndTheArrowsDriveTheSearchWhereverTheFocusIs() {
        goToStep(5);
        window_->resize(1920, 1080);
        window_->click("codeTab");
        const Settings settings = window_->workspace().settings();
        for (const char* name : {"few-left", "first", "tree", "timeline", "speed", "code"}) {
            QWidget* focused = window_->findChild<QWidget*>(name);
            goToStep(5);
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
        goToStep(0);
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
            goToStep(0);
            QCOMPARE(window_->findChild<QWidget*>("combine-columns")->isVisible(), isOffered);
        }
    }

    void whyGoesThroughTheReasonsAndBackToTheStep() {
        window_->paste("SEND + MORE = MONEY");
        goToStep(0);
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
        goToStep(0);
        QVERIFY(!window_->commands()[Command::Why]->isEnabled());
        window_->click("fast");
        QTRY_VERIFY(window_->commands()[Command::Why]->isEnabled());
    }

    void anExportSaysWhereItWentAndOffersToOpenIt() {
        const QString path = home_->pathOf("answer.out");
        QVERIFY(!window_->exportTo(path).isEmpty());
        QCOMPARE(window_->notice(),
                 (Notice{Notice::Success, "Exported to " + QDir::toNativeSeparators(path), path}));
        QVERIFY(window_->findChild<Banner*>("banner")->findChild<QWidget*>("openExported")->isVisible());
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
        goToStep(1);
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
        goToStep(600);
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
            goToStep(1);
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

    void presentingLeavesBoardTreeAndExplanation() {
        const auto shows = [this](const char* name) {
            return window_->findChild<QWidget*>(name)->isVisible();
        };
        window_->trigger(Command::Present);
        QVERIFY(shows("watchBoard") && shows("tree") && shows("story"));
        QVERIFY(!shows("techniques") && !window_->menuBar()->isVisible());
        QTest::keyClick(window_->board(), Qt::Key_Escape);
        QVERIFY(shows("techniques") && window_->menuBar()->isVisible());
    }

    void anotherThemeLeavesEveryTextItsSizeAndWeight() {
        const auto fonts = [this] {
            QStringList all;
            for (const QWidget* widget : window_->findChildren<QWidget*>()) {
                if (widget->isVisible())
                    all << QString("%1: %2 points, weight %3")
                               .arg(widget->objectName())
                               .arg(widget->font().pointSizeF())
                               .arg(widget->font().weight());
            }
            return all;
        };
        goToStep(1);
        window_->resize(1920, 1080);
        QCoreApplication::processEvents();
        const QStringList light = fonts();
        window_->trigger(Command::DarkTheme);
        const QStringList dark = fonts();
        window_->trigger(Command::DarkTheme);
        QCOMPARE(dark, light);
    }

    void theLanguageSwitchesLive() {
        goToStep(1);
        const QString english = window_->story();
        window_->findChild<QAction*>("zh_CN")->trigger();
        QTRY_VERIFY(window_->story() != english);
        QCOMPARE(window_->commands()[Command::Solve]->text(), "求解");
        window_->findChild<QAction*>("en")->trigger();
        QTRY_COMPARE(window_->story(), english);
    }

    void aShownAnswerKeepsItsSentenceInAnotherLanguage() {
        solve();
        auto* moves = window_->findChild<QListWidget*>("moves");
        moves->setCurrentRow(1);
        const QString english = window_->story();
        window_->findChild<QAction*>("zh_CN")->trigger();
        QTRY_VERIFY(moves->item(1)->text() != english);
        QTRY_COMPARE(window_->story(), moves->item(1)->text());
        QCOMPARE(moves->currentRow(), 1);
    }

    void theArrowsGoThroughAShownAnswer() {
        solve();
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
        const QString idle = textOf("counters");
        for (const char* button : {"sudoku", "drawMode"}) {
            solve();
            QVERIFY(textOf("counters").contains("Positions"));
            window_->click(button);
            QCOMPARE(textOf("counters"), idle);
        }
    }

    void solutionsAreCountedPagedAndCopied() {
        window_->paste("TWO + TWO = FOUR");
        window_->workspace().document().setSearch(window_->workspace().settings().techniques, true);
        window_->trigger(Command::Last);
        QVERIFY(window_->waitFor(Finished));
        auto* page = window_->findChild<QSpinBox*>("solutionPage");
        QTRY_COMPARE_WITH_TIMEOUT(page->maximum(), 7, 60'000);
        QCOMPARE(textOf("solutionCount"), "There are 7 solutions.");
        QSet<QString> copies;
        for (int number = 1; number <= 7; ++number) {
            page->setValue(number);
            QCOMPARE(copiedAnswer().trimmed().replace('\n', "  /  "), textOf("contestAnswer"));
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

    void theCopiedPictureIsOfTheStepShown() {
        const auto copied = [this] {
            window_->trigger(Command::CopyPicture);
            return QGuiApplication::clipboard()->image();
        };
        const QImage drawing = copied();
        QVERIFY(qMax(drawing.width(), drawing.height()) >= 1399);
        QCOMPARE(drawing.pixelColor(drawing.rect().bottomRight()), Theme::current().surface);
        goToStep(1);
        QVERIFY(copied() != drawing);
    }

    void goToStepAsksForANumber() {
        window_->trigger(Command::GoToStep);
        auto* dialog = window_->findChild<QInputDialog*>();
        dialog->setDoubleValue(321);
        dialog->accept();
        QTRY_COMPARE(window_->watchSession().step().number, 321U);
    }

    void reducedMotionShowsTheEndOfAMoveAtOnce() {
        goToStep(1);
        BoardView* board = window_->board();
        const Scene move = board->scene();
        const auto startsAtItsEnd = [&] {
            board->animator().show(move);
            const QImage end = board->grab().toImage();
            board->animator().play({Cue{move, 60'000}});
            return board->grab().toImage() == end;
        };
        QVERIFY(!startsAtItsEnd());
        window_->trigger(Command::ReducedMotion);
        QVERIFY(startsAtItsEnd());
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

QTEST_MAIN(huisu::test::WatchTest)
#include "watch_test.moc"
