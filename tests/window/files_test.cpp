#include "core/io/files.h"
#include "tests/support/test_window.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QDirIterator>
#include <QDockWidget>
#include <QListView>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QTest>

namespace huisu::test {

class FilesTest : public QObject {
    Q_OBJECT

    static constexpr auto kBoard = "2\n1 0\n1 0\n0\n1 0\n0\n";
    std::optional<ScratchHome> home_;

    static void openAndWait(TestWindow& window, const QString& path) {
        window.files().open(path);
        QTRY_VERIFY(!window.files().isReading());
    }
    static bool closeAnswering(TestWindow& window, QMessageBox::StandardButton reply) {
        QTimer::singleShot(0, &window,
                           [&window, reply] { window.findChild<QMessageBox*>()->button(reply)->click(); });
        return window.close();
    }
    [[nodiscard]] QString recoveryCopy() const {
        QDirIterator files(home_->pathOf("data"), {"*.huisu"}, QDir::Files, QDirIterator::Subdirectories);
        return files.hasNext() ? files.next() : QString();
    }

private slots:
    void init() { home_.emplace(); }

    void badInputNamesThePlaceAndChangesNothing() {
        TestWindow window;
        window.paste(kBoard);
        window.paste("2\n1 0\n1 77 0\n0\n1 0\n0\n");
        QCOMPARE(window.notice().tone, Notice::Error);
        QVERIFY2(window.notice().text.contains("Line 3, column 3"), qPrintable(window.notice().text));
        QCOMPARE(window.workspace().puzzle()->text(), kBoard);
    }

    void aLessonReopensWhereItStood() {
        const QString path = home_->pathOf("lesson.huisu");
        StepNumber step = 0;
        {
            TestWindow window;
            window.click("cryptarithm");
            window.click("nextCut");
            QVERIFY(window.waitFor(Player::State::Paused));
            window.trigger(Command::Bookmark);
            step = window.player().step().number;
            QVERIFY(window.files().save(window.workspace().document(), path));
            QVERIFY(!window.isWindowModified());
        }
        TestWindow window;
        openAndWait(window, path);
        QVERIFY(window.waitFor(Player::State::Paused));
        QCOMPARE(window.workspace().document().kind().id(), "cryptarithm");
        QCOMPARE(window.player().step().number, step);
        QCOMPARE(window.workspace().document().lesson().bookmarks.size(), 1U);
    }

    void aFailedSaveSaysSoAndKeepsTheWorkUnsaved() {
        TestWindow window;
        window.paste(kBoard);
        QVERIFY(!window.files().save(window.workspace().document(), home_->pathOf("no/folder.huisu")));
        QCOMPARE(window.notice().tone, Notice::Error);
        QVERIFY(window.isWindowModified());
    }

    void aDroppedFileOfManyPuzzlesOpensAsAList() {
        const QString path = home_->pathOf("sums.txt");
        QVERIFY(writeFile(path, "SEND + MORE = MONEY\nTWO + TWO = FOUR\n"));
        TestWindow window;
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(path)});
        window.files().take(dropped);
        QTRY_VERIFY(window.findChild<QDialog*>() != nullptr);
        auto* picker = window.findChild<QDialog*>();
        QTest::keyClick(picker->findChild<QListView*>(), Qt::Key_Down);
        picker->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Open)->click();
        window.trigger(Command::CopyPuzzle);
        QCOMPARE(QGuiApplication::clipboard()->text(), "TWO + TWO = FOUR\n");
    }

    void closingAsksAboutUnsavedWorkAndRemembersTheLayout() {
        {
            TestWindow window;
            window.paste(kBoard);
            window.click("sudoku");
            window.findChild<QDockWidget*>("treeDock")->close();
            QVERIFY(!closeAnswering(window, QMessageBox::Cancel));
            QTRY_VERIFY(!recoveryCopy().isEmpty());
            QVERIFY(closeAnswering(window, QMessageBox::Discard));
        }
        QCOMPARE(recoveryCopy(), QString());
        TestWindow window;
        QVERIFY(!window.findChild<QDockWidget*>("treeDock")->isVisible());
        window.trigger(Command::ResetLayout);
        QVERIFY(window.findChild<QDockWidget*>("treeDock")->isVisible());
    }

    void workComesBackFromADeadWindowAndNotFromALivingOne() {
        TestWindow living;
        living.paste(kBoard);
        QTRY_VERIFY(!recoveryCopy().isEmpty());
        TestWindow window;
        window.recover();
        QVERIFY(!window.isWindowModified());

        // What a killed process leaves: the same folder, with nobody holding its lock.
        const QString abandoned = QFileInfo(recoveryCopy()).path() + "-killed";
        QVERIFY(QDir().mkpath(abandoned) && QFile::copy(recoveryCopy(), abandoned + "/mayan.huisu"));
        window.recover();
        QCOMPARE(window.workspace().puzzle()->text(), kBoard);
        QVERIFY(window.isWindowModified());
        QVERIFY(!QFileInfo::exists(abandoned));
    }
};

} // namespace huisu::test

QTEST_MAIN(huisu::test::FilesTest)
#include "files_test.moc"
