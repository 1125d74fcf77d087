#include "tests/core/trace/support.h"
#include "tests/support/system.h"
#include "tests/support/test_window.h"
#include "ui/board/board_view.h"

#include <QClipboard>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTest>
#include <QTextBlock>
#include <QTextBrowser>

namespace huisu::test {

class ProgramModeTest : public QObject {
    Q_OBJECT

    template <class Part>
    [[nodiscard]] Part* part(const QString& name) const {
        return window_->findChild<Part*>(name);
    }
    [[nodiscard]] ProgramSession& session() const { return window_->workspace().programSession(); }
    [[nodiscard]] Notice status() const { return part<Banner>("programStatus")->notice(); }
    [[nodiscard]] QString findings() const { return part<QTextBrowser>("findings")->toPlainText(); }
    [[nodiscard]] int litLine() const {
        const auto lit = part<QPlainTextEdit>("source")->extraSelections();
        return lit.isEmpty() ? 0 : lit.back().cursor.blockNumber() + 1;
    }
    void waitForDeparture() const {
        waitUntil([this] { return window_->board()->scene().isFaulty; }, "the departure is on the board");
    }
    void waitForRest() const {
        waitUntil([this] { return !session().isBusy(); }, "the test ends");
    }

    void testThroughOptions(const QString& command, const QString& folder = {}) {
        window_->click("programMode");
        window_->click("programOptions");
        auto* dialog = part<QDialog>("planDialog");
        dialog->findChild<QLineEdit*>("program")->setText(command);
        dialog->findChild<QLineEdit*>("testsFolder")->setText(folder);
        dialog->findChild<QSpinBox*>("runs")->setValue(30);
        QTest::mouseClick(dialog->findChild<QPushButton*>("start"), Qt::LeftButton);
    }
    static QString solver(const QString& how) { return QString("\"%1\" %2").arg(CONTESTANT, how); }

    std::optional<ScratchHome> home_;
    std::unique_ptr<TestWindow> window_;

private slots:
    void init() {
        home_.emplace();
        window_ = std::make_unique<TestWindow>();
    }

    void cleanup() { window_.reset(); }

    void goesFromADropToTheDepartureOnTheBoard() {
        const OwnProgram program("mayan_global", "NoCascade");
        window_->click("sudoku");
        window_->drop({program.path()});
        waitForDeparture();
        QCOMPARE(window_->workspace().state().mode(), Mode::Program);
        QCOMPARE(window_->workspace().state().kind->id(), "mayan");
        QVERIFY(window_->story().contains("should have vanished"));
        QVERIFY(part<QWidget>("tree")->isVisible() && !part<QWidget>("techniques")->isVisible());
        QCOMPARE(litLine(), program.lineWith("// goes on"));
        QVERIFY(part<QLabel>("place")->text().contains(QString("line %1.").arg(litLine())));
        QVERIFY(findings().contains("no cascade"));

        const StepNumber departure = window_->watchSession().step().number;
        window_->trigger(Command::First);
        QTRY_COMPARE_WITH_TIMEOUT(litLine(), program.lineWith("search(0)"), kPatience);
        emit part<QTextBrowser>("findings")->anchorClicked(QUrl("0"));
        waitForDeparture();
        QCOMPARE(window_->watchSession().step().number, departure);
        QVERIFY(!window_->workspace().document().contents().waypoint);
    }

    void keepsItsResultsWhileThePuzzleIsOpened() {
        const OwnProgram program("cryptarithm_global", "CarriesOut");
        window_->drop({program.path()});
        waitForDeparture();
        const QString input = window_->workspace().puzzle()->text();
        window_->click("copyInput");
        QCOMPARE(QGuiApplication::clipboard()->text(), input);
        window_->click("openPuzzle");
        QCOMPARE(window_->workspace().state().mode(), Mode::Draw);
        QCOMPARE(window_->workspace().document().puzzle()->text(), input);

        window_->trigger(Command::Last);
        QVERIFY(window_->waitFor(WatchSession::State::Finished));
        QCOMPARE(window_->notice().tone, Notice::Success);
        window_->click("programMode");
        waitForDeparture();
    }

    void followsARightProgramOnTheDrawingAndAgainWhenItIsSaved() {
        const OwnProgram program("mayan_by_value", "None");
        window_->paste(kMayanSample);
        window_->workspace().testProgram({{{program.path()}}}, true);
        QTRY_VERIFY_WITH_TIMEOUT(window_->watchSession().snapshot(), kPatience);
        QVERIFY(findings().contains("keeps to the rules") && findings().contains("calls search()"));
        window_->trigger(Command::Last);
        QVERIFY(window_->waitFor(WatchSession::State::Finished));
        QCOMPARE(window_->watchSession().snapshot()->tally.nodes,
                 caseOf(kMayanSample).textbookNodes(1000, {}));

        program.save("PrunesWrongly");
        waitForDeparture();
        QCOMPARE(session().selected(), 0);
        QCOMPARE(litLine(), program.lineWith("// hopeless"));
        program.write("<b>oops</b>");
        QTRY_VERIFY_WITH_TIMEOUT(findings().contains("does not compile"), kPatience);
        QVERIFY(findings().contains("<b>oops</b>") && !part<QWidget>("tree")->isVisible());
    }

    void marksTheLineOfACrash() {
        const OwnProgram program("mayan_global", "Overruns");
        window_->drop({program.path()});
        QTRY_VERIFY_WITH_TIMEOUT(findings().contains(kOnWindows ? "crashes at line" : "sanitizers"),
                                 kPatience);
        QCOMPARE(litLine(), program.lineWith("// crashes"));
    }

    void givesTheFailingPuzzleOfAProgramThatItCannotFollow() {
        testThroughOptions(solver("mayan equal-swaps"));
        waitForRest();
        QCOMPARE(status().tone, Notice::Error);
        QVERIFY(findings().contains("swapping equal colours") && findings().contains("source file"));
        QVERIFY(findings().contains(session().shown()->attempt->value().test.answer().trimmed()));
        QCOMPARE(window_->workspace().puzzle(), session().shown()->puzzle);
        QVERIFY(!window_->commands()[Command::Run]->isEnabled());
    }

    void triesARightProgramAtFullSize() {
        testThroughOptions(solver("sudoku none"));
        waitForRest();
        QCOMPARE(session().shown()->origin, TestRun::Origin::FullSize);
        QVERIFY(status().text.contains("answered 30 easy puzzle"));
    }

    void runsANewDrawingAndDoesNotPassAProgramThatFailsOnIt() {
        QVERIFY(writeFiles(home_->pathOf("one"), {{"1.in", kMayanSample.toUtf8()}}));
        testThroughOptions(solver("mayan early-clear"), home_->pathOf("one"));
        waitForRest();
        QCOMPARE(status().tone, Notice::Success);
        window_->paste(kImpossibleMayan);
        QCOMPARE(window_->workspace().mode(), Mode::Program);
        waitForRest();
        QCOMPARE(session().selected(), 0);
        QCOMPARE(status().tone, Notice::Error);
        QVERIFY(status().text.contains("drawn puzzle"));
    }

    void stopsAProgramThatHangs() {
        testThroughOptions(solver("mayan hang"));
        window_->trigger(Command::Stop);
        QTRY_VERIFY_WITH_TIMEOUT(status().text.startsWith("Stopped"), kPatience);
        window_->click("testAgain");
        QVERIFY(session().isBusy()); // and the window closes while it runs
    }

    void doesNotClaimToFollowASearchAfterAStop() {
        const OwnProgram program("mayan_global", "PrunesWrongly");
        QVERIFY(writeFiles(home_->pathOf("one"), {{"1.in", kMayanSample.toUtf8()}}));
        connect(&session(), &ProgramSession::shownChanged, window_.get(), [this] {
            if (findings().contains("Following"))
                session().stop();
        });
        window_->workspace().testProgram(
            {{{program.path()}}, findKind("mayan").value(), home_->pathOf("one")});
        waitForRest();
        QVERIFY(!session().shown()->inspection);
        QVERIFY(findings().contains("Wrong answer") && !findings().contains("Following"));
    }

    void runsAFolderWithoutTheDrawingsOwnDigits() {
        window_->workspace().replacePuzzle(puzzleFrom("SEND + MORE = MONEY", {{"given", "S=9"}}));
        QVERIFY(writeFiles(home_->pathOf("sums"), {{"1.in", "TWO + TWO = FOUR\n"}}));
        testThroughOptions(QString("\"%1\" solve").arg(HUISU_PROGRAMS "/huisu-cli"), home_->pathOf("sums"));
        waitForRest();
        QCOMPARE(status().tone, Notice::Success);

        QVERIFY(writeFiles(home_->pathOf("more"), {{"1.in", "nonsense\n"}, {"2.in", "TO + GO = OUT\n"}}));
        window_->drop({home_->pathOf("more")});
        waitForRest();
        QCOMPARE(part<QListWidget>("testRuns")->count(), 3);
        part<QListWidget>("testRuns")->setCurrentRow(1);
        QVERIFY(findings().contains("1.in") && !part<QAction>("copyInput")->isEnabled());
    }

    void saysWhatToDoWithOtherFilesAndRunsNothingThatIsOpened() {
        QVERIFY(writeFile(home_->pathOf("solver.py"), "print(-1)\n"));
        const OwnProgram program("mayan_global", "None");
        window_->files().open(program.path());
        QVERIFY(window_->notice().text.contains("choose it in My program"));
        QVERIFY(!session().hasProgram());
        window_->drop({home_->pathOf("solver.py")});
        QTRY_VERIFY_WITH_TIMEOUT(findings().contains("give the command"), kPatience);
        window_->drop({program.path(), program.path()});
        QTRY_VERIFY_WITH_TIMEOUT(findings().contains("one source file"), kPatience);
    }
};

} // namespace huisu::test

QTEST_MAIN(huisu::test::ProgramModeTest)
#include "program_test.moc"
