#include "core/io/files.h"
#include "tests/support/test_window.h"
#include "ui/board/board_view.h"

#include <QCheckBox>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListView>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSpinBox>
#include <QTest>

namespace huisu::test {

class FilesTest : public QObject {
    Q_OBJECT

    static constexpr auto kBoard = "2\n1 0\n1 0\n0\n1 0\n0\n";
    std::optional<ScratchHome> home_;

    /// Saves, and returns whether that asked a question, which it answers by the button in this role.
    static bool saveAsks(TestWindow& window, QMessageBox::ButtonRole reply) {
        return !window.questionsOf([&] { window.trigger(Command::Save); }, reply).isEmpty();
    }

    static QSpinBox* typeInto(TestWindow& window, const QString& name, const QString& keys) {
        auto* field = window.findChild<QSpinBox*>(name);
        field->setFocus();
        field->selectAll();
        QTest::keyClicks(field, keys);
        return field;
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

    void aDocumentReopensWhereItStood() {
        const QString path = home_->pathOf("lesson.huisu");
        StepNumber step = 0;
        {
            TestWindow window;
            window.click("cryptarithm");
            window.trigger(Command::NextCut);
            QVERIFY(window.waitFor(WatchSession::State::Paused));
            window.trigger(Command::AddStop);
            step = window.watchSession().step().number;
            QVERIFY(window.files().save(window.workspace().work(), path));
            QVERIFY(!window.isWindowModified());
        }
        TestWindow window;
        window.open(path);
        QVERIFY(window.waitFor(WatchSession::State::Paused));
        QCOMPARE(window.workspace().document().kind().id(), "cryptarithm");
        QCOMPARE(window.watchSession().step().number, step);
        QCOMPARE(window.workspace().lessonSession().stopCount(), 1);
    }

    void aDocumentOpensWhateverRulesTheEditorIsSetTo() {
        TestWindow window;
        const QString path = home_->pathOf("board.in");
        QVERIFY(writeFile(path, kBoard));
        window.files().open(path, {nullptr, {{"size", "5x9"}}});
        QTRY_COMPARE(window.workspace().puzzle()->options().value("size"), "5x9");
        window.open(HUISU_SOURCE_DIR "/tests/release/version-1/mayan.huisu");
        QVERIFY(window.workspace().puzzle()->options().isEmpty());
    }

    void aFailedSaveSaysSoAndKeepsTheWorkUnsaved() {
        TestWindow window;
        window.paste(kBoard);
        QVERIFY(!window.files().save(window.workspace().document(), home_->pathOf("no/folder.huisu")));
        QCOMPARE(window.notice().tone, Notice::Error);
        QVERIFY(window.isWindowModified());
    }

    void savingOverAnotherWindowsWorkAsksFirst() {
        const QString path = home_->pathOf("lesson.huisu");
        const auto stored = [&] { return readSourceFile(path).value().document->puzzle->text(); };
        TestWindow first;
        QVERIFY(first.files().save(first.workspace().document(), path));
        TestWindow second;
        second.open(path);
        QVERIFY(!saveAsks(second, kCancel));

        first.paste(kBoard);
        QVERIFY(!saveAsks(first, kCancel));
        second.trigger(Command::Clear);
        QVERIFY(saveAsks(second, kCancel));
        QCOMPARE(stored(), kBoard);
        QVERIFY(second.isWindowModified());

        QVERIFY(saveAsks(second, kDiscard));
        QCOMPARE(stored(), second.workspace().puzzle()->text());
        QVERIFY(!saveAsks(second, kCancel));
        QVERIFY(saveAsks(first, kCancel));
    }

    void aHugeTextIsShownShortAndSavedWhole() {
        const QString path = home_->pathOf("lesson.huisu");
        const QString huge = QString("长 title ").repeated(80'000);
        TestWindow window;
        QVERIFY(writeFile(
            path, writeDocument(
                      {.puzzle = window.workspace().puzzle(),
                       .title = huge,
                       .description = huge,
                       .lesson = Lesson{huge, {{.puzzle = window.workspace().puzzle(), .note = huge}}}})));
        window.open(path);
        QVERIFY(window.notice().text.startsWith("长 title"));
        window.trigger(Command::NextStop);
        for (const QLabel* label : window.findChildren<QLabel*>())
            QCOMPARE_LT(label->text().size(), 3000);
        QCOMPARE_LT(window.findChild<QListWidget*>("stops")->item(0)->text().size(), 3000);
        window.trigger(Command::Save);
        const Contents saved = readSourceFile(path).value().document.value();
        QVERIFY(saved.title == huge && saved.lesson->title == huge &&
                saved.lesson->stops.front().note == huge);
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

    void closingAsksAboutUnsavedWorkAndRemembersTheSize() {
        {
            TestWindow window;
            window.paste(kBoard);
            window.click("sudoku");
            window.resize(760, 560);
            QVERIFY(!window.closeAnswering(kCancel));
            QTRY_VERIFY(!ScratchHome::recoveryCopy().isEmpty());
            QVERIFY(window.closeAnswering(kDiscard));
        }
        QCOMPARE(ScratchHome::recoveryCopy(), QString());
        QCOMPARE(MainWindow().height(), 560);
    }

    void workComesBackFromADeadWindowAndNotFromALivingOne() {
        TestWindow living;
        living.paste(kBoard);
        QTRY_VERIFY(!ScratchHome::recoveryCopy().isEmpty());
        TestWindow window;
        window.recover();
        QVERIFY(!window.isWindowModified());

        // What a killed process leaves: the same folder, with nobody holding its lock.
        const QString abandoned = QFileInfo(ScratchHome::recoveryCopy()).path() + "-killed";
        QVERIFY(QDir().mkpath(abandoned) &&
                QFile::copy(ScratchHome::recoveryCopy(), abandoned + "/mayan.huisu"));
        window.recover();
        QCOMPARE(window.workspace().puzzle()->text(), kBoard);
        QVERIFY(window.isWindowModified());
        QVERIFY(!QFileInfo::exists(abandoned));
    }

    void recoveredWorkKeepsItsFile() {
        const QString path = home_->pathOf("课.huisu");
        TestWindow living;
        QVERIFY(living.files().save(living.workspace().document(), path));
        living.paste(kBoard);
        QTRY_VERIFY(!ScratchHome::recoveryCopy().isEmpty());
        const QDir folder = QFileInfo(ScratchHome::recoveryCopy()).dir();
        const QDir abandoned(folder.path() + "-killed");
        QVERIFY(abandoned.mkpath("."));
        for (const QString& name : folder.entryList(QDir::Files))
            QFile::copy(folder.filePath(name), abandoned.filePath(name));

        TestWindow window;
        window.recover();
        QCOMPARE(window.workspace().document().file().path, path);
        QVERIFY(!window.workspace().document().file().hasChanged());
        QVERIFY(window.isWindowModified());
        QVERIFY(!abandoned.exists());
    }

    void aTypedNumberCountsBeforeAnyCommand() {
        const QString path = home_->pathOf("lesson.huisu");
        TestWindow window;
        window.paste(kBoard);
        QVERIFY(window.files().save(window.workspace().document(), path));
        int moves = 2;
        for (const auto& [command, mode, board] :
             {std::tuple(Command::WatchMode, Mode::Watch, "watchBoard"),
              std::tuple(Command::Run, Mode::Watch, "watchBoard"),
              std::tuple(Command::Solve, Mode::Watch, "watchBoard"),
              std::tuple(Command::PlayMode, Mode::Play, "mayanPlayBoard"),
              std::tuple(Command::Save, Mode::Draw, "mayanEditor")}) {
            window.trigger(Command::DrawMode);
            typeInto(window, "moves", QString::number(++moves));
            window.trigger(command);
            QCOMPARE(window.workspace().state().mode(), mode);
            QCOMPARE(window.board()->objectName(), board);
            QVERIFY(window.workspace().puzzle()->text().startsWith(QString::number(moves)));
        }
        QCOMPARE(readSourceFile(path)->document->puzzle->text(), window.workspace().puzzle()->text());
    }

    void aTypedNumberStaysWithItsPuzzle() {
        TestWindow window;
        window.paste("SEND + MORE = MONEY");
        const Document& sum = window.workspace().document();
        typeInto(window, "base", "12");
        window.click("sudoku");
        QCOMPARE(window.workspace().document().kind().id(), "sudoku");
        QCOMPARE(window.board()->objectName(), "sudokuEditor");
        QCOMPARE(sum.puzzle()->options().value("base"), "12");
    }

    void textTakesTheRulesOfItsOwnKindAndSaysSo() {
        TestWindow window;
        window.paste("SEND + MORE = MONEY");
        QVERIFY(!window.notice().text.contains("rules"));
        QTest::keyClick(typeInto(window, "base", "16"), Qt::Key_Return);
        window.click("mayan");
        QTest::keyClick(typeInto(window, "rows", "8"), Qt::Key_Return);
        window.paste("TWO + TWO = FOUR");
        QCOMPARE(window.workspace().puzzle()->options().value("base"), "16");
        QCOMPARE(window.notice().text, "Read with these rules: Base 16.");
        window.paste(kBoard);
        QVERIFY2(window.notice().text.startsWith("Read with these rules: 5×8 board."),
                 qPrintable(window.notice().text));
    }

    void aDotInTheNameDoesNotChangeTheFormat() {
        TestWindow window;
        const auto saveAs = [&] { window.trigger(Command::SaveAs); };
        window.chooseFile(saveAs, home_->pathOf("Lesson 3.1"));
        QVERIFY(readSourceFile(home_->pathOf("Lesson 3.1.huisu")).value().document);
        QVERIFY(!QFileInfo::exists(home_->pathOf("Lesson 3.1")));
        window.chooseFile(saveAs, home_->pathOf("level.in"));
        QCOMPARE(readFile(home_->pathOf("level.in")).value(), window.workspace().puzzle()->text().toUtf8());

        QVERIFY(writeFile(home_->pathOf("Lesson 3.2.huisu"), "old"));
        const auto saveOverIt = [&] { window.chooseFile(saveAs, home_->pathOf("Lesson 3.2")); };
        QCOMPARE(window.questionsOf(saveOverIt, QMessageBox::NoRole).size(), 1);
        QCOMPARE(readFile(home_->pathOf("Lesson 3.2.huisu")).value(), "old");
    }

    void whatWasAskedOfOneFileIsNotDoneToTheNext() {
        const QString path = home_->pathOf("level.in");
        QVERIFY(writeFile(path, kBoard));
        TestWindow window;
        int calls = 0;
        window.files().open(home_->pathOf("missing.in"), {}, [&] { ++calls; });
        QTRY_COMPARE(window.notice().tone, Notice::Error);
        window.open(path);
        QCOMPARE(calls, 0);
        window.files().open(path, {}, [&] { ++calls; });
        QTRY_COMPARE(calls, 1);
    }

    void recentFilesAreListedNewestFirstAndOpen() {
        const QString board = home_->pathOf("board.in");
        const QString sum = home_->pathOf("sum.txt");
        QVERIFY(writeFile(board, kBoard) && writeFile(sum, "TWO + TWO = FOUR\n"));
        {
            TestWindow window;
            for (const QString& path : {board, sum, board})
                window.open(path);
        }
        TestWindow window;
        QMenu* menu = window.files().recentMenu();
        menu->popup({});
        menu->hide();
        QCOMPARE(menu->actions().size(), 2);
        QCOMPARE(menu->actions().front()->text(), board);
        menu->actions().back()->trigger();
        QTRY_COMPARE(window.workspace().puzzle()->text(), "TWO + TWO = FOUR\n");
    }

    void theGalleryOpensAnExample() {
        TestWindow window;
        window.click("examples");
        auto* list = window.findChild<QListWidget*>("mayanExamples");
        list->setCurrentRow(2);
        QTest::keyClick(list, Qt::Key_Return);
        const Example example = window.workspace().document().kind().examples()[2];
        QCOMPARE(window.workspace().puzzle()->text(), example.puzzle->text());
        QVERIFY(window.notice().text.contains(example.teaches));
    }
};

} // namespace huisu::test

QTEST_MAIN(huisu::test::FilesTest)
#include "files_test.moc"
