#include "core/io/files.h"
#include "core/lessons/course.h"
#include "tests/support/test_window.h"
#include "ui/board/board_view.h"
#include "ui/tree/tree_view.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QTest>

namespace huisu::test {

class LessonTest : public QObject {
    Q_OBJECT

    std::optional<ScratchHome> home_;
    std::optional<TestWindow> window_;

    template <class Widget>
    Widget* find(const char* name) {
        return window_->findChild<Widget*>(name);
    }
    LessonSession& session() { return window_->workspace().lessonSession(); }
    const Lesson& lesson() { return session().document().lesson().value(); }
    QStringList notes() {
        QStringList all;
        for (const LessonStop& stop : lesson().stops)
            all << stop.note;
        return all;
    }
    QString shown(const char* name) {
        const auto* label = find<QLabel>(name);
        return label->isVisible() ? label->text().replace(QChar::Nbsp, u' ') : QString();
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(window_->board(), key, modifiers);
    }
    void waitForStep(StepNumber step) {
        const WatchSession& watch = window_->watchSession();
        waitUntil([&] { return watch.snapshot() && watch.step().number == step && !watch.isRunning(); },
                  QString("the search rests at step %1").arg(step));
    }
    void addStopAt(StepNumber step, const QString& note) {
        window_->trigger(Command::WatchMode);
        window_->watchSession().go(toStep(step));
        waitForStep(step);
        press(Qt::Key_B, Qt::ControlModifier);
        QTest::keyClicks(find<QPlainTextEdit>("stopNote"), note);
    }
    void chooseTask(Task task) {
        auto* tasks = find<QComboBox>("stopTask");
        while (tasks->currentIndex() != static_cast<int>(task)) {
            require(tasks->currentIndex() + 1 < tasks->count(), "the task is offered");
            QTest::keyClick(tasks, Qt::Key_Down);
        }
    }
    void openLesson(const Lesson& lesson) {
        const QString path = home_->pathOf("given.huisu");
        require(writeFile(path, writeDocument({.puzzle = lesson.stops.front().puzzle, .lesson = lesson}))
                    .has_value(),
                "it is written");
        window_->open(path);
    }
    /// Returns whether a question about unsaved work came up.
    bool asksBefore(const std::function<void()>& act, QMessageBox::ButtonRole reply) {
        return !window_->questionsOf(act, reply).isEmpty();
    }

private slots:
    void init() {
        home_.emplace();
        window_.emplace();
        window_->setSpeed(200);
    }
    void cleanup() { window_.reset(); }

    void aLessonOfTwoPuzzlesIsMadeSavedReopenedAndPresented() {
        window_->paste("A + A + A = BA");
        addStopAt(1, "A guess");
        addStopAt(5, "<b>Think</b> first");
        chooseTask(Task::AskNext);
        QTRY_VERIFY(shown("stopQuestion").contains("✓ A = 7"));
        QTRY_COMPARE(window_->watchSession().landmarks().back().step, 5U);
        QTest::keyClicks(find<QLineEdit>("lessonTitle"), "Two puzzles");
        window_->click("mayan");
        addStopAt(2, "Pruned");
        chooseTask(Task::AskCut);
        const QString path = home_->pathOf("two.huisu");
        window_->chooseFile([&] { window_->trigger(Command::Save); }, path);
        QVERIFY(!asksBefore([&] { window_->close(); }, kCancel));

        window_.emplace();
        window_->setSpeed(kSpeedOfEveryStep);
        window_->open(path);
        QCOMPARE(notes(), QStringList({"A guess", "<b>Think</b> first", "Pruned"}));
        window_->click("present");
        QVERIFY(!window_->menuBar()->isVisible() && !find<QWidget>("lessonPanel")->isVisible());
        waitForStep(1);
        QCOMPARE(shown("lessonPlace"), "1 of 3 · Two puzzles");
        QCOMPARE(shown("lessonNote"), "A guess");

        QTRY_COMPARE(window_->watchSession().landmarks().back().step, 5U);
        QList<StepNumber> steps;
        const auto counting = connect(&window_->watchSession(), &WatchSession::stepped, this,
                                      [&](const Snapshot& now) { steps << now.step.number; });
        press(Qt::Key_PageDown);
        waitForStep(5);
        disconnect(counting);
        QCOMPARE(steps, QList<StepNumber>({2, 3, 4, 5}));
        QCOMPARE(shown("lessonNote"), "<b>Think</b> first");
        QCOMPARE(find<QLabel>("lessonNote")->textFormat(), Qt::PlainText);
        QVERIFY(!window_->story().contains("A = 7"));
        press(Qt::Key_Right);
        QVERIFY(!window_->watchSession().isRunning());

        auto* tree = find<TreeView>("tree");
        QTest::mouseClick(tree, Qt::LeftButton, {},
                          tree->treeTransform().map(tree->options().front().node.center()).toPoint());
        QCOMPARE(shown("questionVerdict"), "Right!");
        QCOMPARE(shown("questionAnswer"), "The answer: A = 7.");
        waitForStep(7);

        press(Qt::Key_PageDown);
        waitForStep(1);
        QCOMPARE(window_->workspace().state().kind->id(), "mayan");
        window_->click("option-a");
        QVERIFY(shown("questionVerdict").startsWith("Not quite. You chose: no, nothing") &&
                shown("questionAnswer").contains("A colour cannot make three"));
        waitForStep(2);
        press(Qt::Key_PageDown);
        QVERIFY(window_->workspace().isPresenting() && !find<QWidget>("lessonNext")->isEnabled());
        press(Qt::Key_Escape);
        QVERIFY(window_->menuBar()->isVisible() && find<QWidget>("lessonPanel")->isVisible());
        QVERIFY(!window_->isWindowModified());
    }

    void stopsAreReorderedRewordedRemovedAndUndone() {
        addStopAt(1, "one");
        addStopAt(4, "two words");
        window_->click("stopUp");
        QCOMPARE(notes(), QStringList({"two words", "one"}));
        window_->click("removeStop");
        QCOMPARE(notes(), QStringList("one"));
        for (const QStringList& before :
             {QStringList{"two words", "one"}, {"one", "two words"}, {"one", ""}, {"one"}}) {
            window_->trigger(Command::Undo);
            QCOMPARE(notes(), before);
        }
        window_->trigger(Command::Undo);
        QCOMPARE(notes(), QStringList(QString()));
        window_->trigger(Command::NextStop);
        window_->trigger(Command::Redo);
        QCOMPARE(find<QPlainTextEdit>("stopNote")->toPlainText(), "one");
    }

    void aStopKeepsItsTechniques() {
        addStopAt(2, "textbook");
        const Settings settings = window_->workspace().settings();
        window_->workspace().document().setSearch({}, true);
        waitForStep(0);
        QTest::keyClick(find<QListWidget>("stops"), Qt::Key_Return);
        waitForStep(2);
        QCOMPARE(window_->watchSession().settings(), settings);
        QCOMPARE(window_->watchSession().step().kind, StepKind::Cut);
    }

    void aComparisonShowsItsOwnStepUntilTheSearchGoesOn() {
        addStopAt(1, "before");
        addStopAt(4, "compare");
        chooseTask(Task::Compare);
        waitForStep(4);
        const auto* ladder = find<QWidget>("ladder");
        QVERIFY(ladder->isVisible());
        window_->trigger(Command::Undo);
        QVERIFY(!ladder->isVisible());
        window_->trigger(Command::Redo);

        window_->click("present");
        waitForStep(1);
        QTRY_COMPARE(window_->watchSession().landmarks().back().step, 4U);
        press(Qt::Key_PageDown);
        waitForStep(4);
        QVERIFY(ladder->isVisible());
        press(Qt::Key_Right);
        waitForStep(5);
        QVERIFY(!ladder->isVisible());
    }

    void theCurrentStopIsInViewAfterPresenting() {
        openLesson(course());
        window_->click("present");
        session().visit(session().stopCount() - 1);
        press(Qt::Key_Escape);
        const auto* list = find<QListWidget>("stops");
        QCOMPARE(list->currentRow(), session().stopCount() - 1);
        QTRY_VERIFY(
            list->viewport()->rect().contains(list->visualItemRect(list->currentItem()).bottomLeft()));
    }

    void aStopThatTheSearchNoLongerVisitsSaysSo() {
        LessonStop stop = course().stops[2];
        stop.techniques = stop.puzzle->kind().techniquesOf(Strategy::Textbook);
        openLesson({"Changed", {stop}});
        window_->click("present");
        QTRY_COMPARE(window_->notice().text, lostStopRemark());
        QVERIFY(shown("question").isEmpty());
    }

    void aClickerGoesThroughTheWholeCourse() {
        window_->click("course");
        int questions = 0;
        for (const LessonStop& stop : course().stops) {
            QTRY_COMPARE(shown("lessonNote"), Note::of(stop.note).text);
            QCOMPARE(window_->workspace().state().mode(), stop.task == Task::Play ? Mode::Play : Mode::Watch);
            if (stop.task == Task::Compare)
                QTRY_VERIFY_WITH_TIMEOUT(find<QWidget>("ladder")->accessibleName().contains("fewer"),
                                         kPatience);
            QCOMPARE(find<QWidget>("ladder")->isVisible(), stop.task == Task::Compare);
            if (stop.prompt()) {
                QTRY_VERIFY(session().awaitsAnswer());
                press(Qt::Key_PageDown);
                QVERIFY(shown("questionAnswer").startsWith("The answer"));
                waitForStep(session().question()->shownBy);
                ++questions;
            }
            press(Qt::Key_PageDown);
            if (session().isOnTheWay())
                window_->click("lessonNext");
        }
        QCOMPARE(questions, 6);
        QVERIFY(!window_->workspace().state().hasLesson);
        QVERIFY(!asksBefore([&] { window_->close(); }, kCancel));
    }

    void leavingTheCourseBringsBackWhatItReplaced() {
        openLesson({"Mine", {course().stops[10]}});
        window_->paste("TO + GO = OUT");
        const PuzzlePtr drawing = window_->workspace().puzzle();
        QVERIFY(asksBefore([&] { window_->click("course"); }, kDiscard));
        QVERIFY(!asksBefore([&] { session().visit(8); }, kCancel));
        press(Qt::Key_Escape);
        QCOMPARE(window_->workspace().puzzle(), drawing);
        QVERIFY(window_->workspace().document().isModified());
        QCOMPARE(lesson().title, "Mine");
        QCOMPARE(session().document().file().path, home_->pathOf("given.huisu"));
        for (const Document* document : window_->workspace().documents())
            QVERIFY(!areSame(*document->puzzle(), *course().stops[8].puzzle));

        QVERIFY(asksBefore([&] { window_->click("course"); }, kDiscard));
        QCOMPARE(session().current(), 8);
    }

    void aGameThatIsWatchedCanBeReturnedTo() {
        window_->click("course");
        window_->trigger(Command::WatchFromHere);
        QTRY_VERIFY(session().isOnTheWay());
        window_->click("lessonNext");
        QCOMPARE(session().current(), 0);
        QCOMPARE(window_->workspace().state().mode(), Mode::Play);
    }

    void theCourseCanBeChangedAndIsThenAskedAbout() {
        window_->click("course");
        window_->chooseFile([&] { press(Qt::Key_S, Qt::ControlModifier); }, home_->pathOf("mine.huisu"));
        press(Qt::Key_Escape);
        window_->click("removeStop");
        QVERIFY(asksBefore([&] { window_->click("closeLesson"); }, kCancel));
        QCOMPARE(lesson().stops.size(), course().stops.size() - 1);
        QVERIFY(asksBefore([&] { window_->click("closeLesson"); }, kDiscard));
        QVERIFY(!find<QWidget>("lessonPanel")->isVisible());
    }

    void aStopReplacesAnUnsavedDrawingOnlyWithLeave() {
        window_->paste("TO + GO = OUT");
        const PuzzlePtr drawing = window_->workspace().puzzle();
        QVERIFY(asksBefore([&] { window_->click("course"); }, kCancel));
        QCOMPARE(window_->workspace().puzzle(), drawing);
        QVERIFY(!window_->workspace().isPresenting());
        QVERIFY(asksBefore([&] { window_->click("course"); }, kDiscard));
        QCOMPARE(window_->workspace().puzzle()->text(), "A + A + A = BA\n");
    }

    void aDrawingIsSafeOnlyInALessonThatIsKept() {
        window_->paste("TO + GO = OUT");
        addStopAt(1, "mine");
        QVERIFY(!asksBefore([&] { session().visit(0); }, kCancel));
        const QStringList questions = window_->questionsOf([&] { window_->close(); }, kDiscard);
        QVERIFY(!window_->isVisible());
        QCOMPARE(questions.size(), 2);
        QVERIFY(questions[0].contains("the lesson") && questions[1].contains("the puzzle"));
    }

    void savingALessonLeavesADrawingOutsideItUnsaved() {
        addStopAt(1, "example");
        window_->paste("TO + GO = OUT");
        const QString path = home_->pathOf("lesson.huisu");
        QVERIFY(window_->files().save(window_->workspace().work(), path));
        QVERIFY(lesson().holds(*readSourceFile(path).value().document.value().puzzle));
        QVERIFY(asksBefore([&] { window_->close(); }, kCancel));
    }

    void undoingTheFirstStopLeavesNoLessonAndGoesOnToTheDrawing() {
        window_->paste("TO + GO = OUT");
        const PuzzlePtr drawn = window_->workspace().puzzle();
        window_->trigger(Command::AddStop);
        window_->trigger(Command::Undo);
        QVERIFY(!window_->workspace().state().hasLesson);
        window_->trigger(Command::Redo);
        QCOMPARE(session().stopCount(), 1);
        window_->trigger(Command::Undo);
        window_->trigger(Command::Undo);
        QVERIFY(window_->workspace().puzzle() != drawn);
    }

    void theHighlightedStopIsTheCurrentOne() {
        addStopAt(1, "one");
        addStopAt(4, "two");
        auto* list = find<QListWidget>("stops");
        QTest::mouseClick(list->viewport(), Qt::RightButton, {},
                          list->visualItemRect(list->item(0)).center());
        QTRY_COMPARE(session().current(), 0);
    }

    void aStopThatWasLeftMidwayCanBeReturnedTo() {
        openLesson({"One question", {course().stops[2]}});
        window_->click("present");
        QTRY_VERIFY(session().awaitsAnswer());
        QVERIFY(!window_->workspace().state().allows(Command::Solve));
        press(Qt::Key_1, Qt::ControlModifier);
        QCOMPARE(shown("lessonNote"), "The board now shows something other than the lesson.");
        window_->click("lessonNext");
        QTRY_COMPARE(shown("question"), "Which choice does the search try next?");
    }

    void anUnsavedLessonComesBackAfterACrash() {
        addStopAt(2, "keep me");
        const auto copy = [] { return ScratchHome::recoveryCopy("lesson.huisu"); };
        QTRY_VERIFY(!copy().isEmpty() && readFile(copy()).value_or("").contains("keep me"));
        const QString abandoned = QFileInfo(copy()).path() + "-killed";
        QVERIFY(QDir().mkpath(abandoned) && QFile::copy(copy(), abandoned + "/lesson.huisu"));
        // Release 1.0.0 kept bookmarks with the drawing. This copy finds no room, and must stay.
        QVERIFY(QFile::copy(HUISU_SOURCE_DIR "/tests/release/version-1/sudoku.huisu",
                            abandoned + "/sudoku.huisu"));
        window_.emplace();
        window_->recover();
        QCOMPARE(notes(), QStringList("keep me"));
        QVERIFY(window_->isWindowModified());
        window_.emplace();
        window_->recover();
        QCOMPARE(lesson().stops.at(0).puzzle->kind().id(), "sudoku");
    }

    void anExampleKeepsItsDescriptionInItsFile() {
        const QString caption = window_->notice().text;
        const QString path = home_->pathOf("example.huisu");
        QVERIFY(window_->files().save(window_->workspace().document(), path));
        window_->trigger(Command::Clear);
        QVERIFY(asksBefore([&] { window_->open(path); }, kDiscard));
        QCOMPARE(window_->notice().text, caption);
    }
};

} // namespace huisu::test

QTEST_MAIN(huisu::test::LessonTest)
#include "lesson_test.moc"
