#include "tests/support/sample_window_test.h"
#include "ui/board/board_view.h"

#include <QAccessible>
#include <QMenuBar>
#include <QTest>

namespace huisu::test {

class AppearanceTest : public SampleWindowTest {
    Q_OBJECT

private slots:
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
        window_->solve();
        QCOMPARE(visible(), "goal story timeline");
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
        window_->goToStep(1);
        window_->resize(1920, 1080);
        QCoreApplication::processEvents();
        const QStringList light = fonts();
        window_->trigger(Command::DarkTheme);
        const QStringList dark = fonts();
        window_->trigger(Command::DarkTheme);
        QCOMPARE(dark, light);
    }

    void theLanguageSwitchesLive() {
        window_->goToStep(1);
        const QString english = window_->story();
        window_->findChild<QAction*>("zh_CN")->trigger();
        QTRY_VERIFY(window_->story() != english);
        QCOMPARE(window_->commands()[Command::Solve]->text(), "求解");
        window_->findChild<QAction*>("en")->trigger();
        QTRY_COMPARE(window_->story(), english);
    }

    void reducedMotionShowsTheEndOfAMoveAtOnce() {
        window_->goToStep(1);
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

QTEST_MAIN(huisu::test::AppearanceTest)
#include "appearance_test.moc"
