#include "tests/core/judge/support.h"
#include "tests/support/require.h"
#include "tests/support/spy_puzzle.h"
#include "ui/tools/tools.h"
#include "ui/widgets/banner.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QTest>
#include <QTreeWidget>

namespace huisu::test {

class JudgeDialogsTest : public QObject {
    Q_OBJECT

private:
    template <class Widget>
    Widget* part(const QString& name = {}) const {
        return dialog_->findChild<Widget*>(name);
    }
    [[nodiscard]] Notice notice() const { return part<Banner>()->notice(); }
    void click(const QString& name) const { QTest::mouseClick(part<QPushButton>(name), Qt::LeftButton); }

    void show(QDialog* dialog) {
        opened_.reset();
        dialog_.reset(dialog);
        dialog_->show();
    }
    [[nodiscard]] std::function<void(PuzzlePtr)> opener() {
        return [this](PuzzlePtr puzzle) { opened_ = std::move(puzzle); };
    }
    void startTesting(const QString& command) {
        show(createProgramDialog(puzzleOf(kMayanSample), opener(), nullptr));
        part<QLineEdit>("program")->setText(command);
        part<QLineEdit>("failureFolder")->setText(folder_.path());
        click("start");
    }
    static QString solver(const QString& flaw) { return QString("\"%1\" mayan %2").arg(CONTESTANT, flaw); }

    QTemporaryDir folder_;
    std::unique_ptr<QDialog> dialog_;
    PuzzlePtr opened_;

private slots:
    void initTestCase() { QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder_.path()); }

    void cleanup() {
        const QSize size = dialog_->size();
        dialog_.reset();
        QVERIFY(size.width() <= 960 && size.height() <= 680);
    }

    void replaysAPastedOutputToItsFault() {
        show(createCheckDialog(puzzleOf(kMayanSample), kDefaultMemoryCap, nullptr));
        QTest::keyClicks(part<QPlainTextEdit>("output"), "2 1 1 0 5 1 3 0 1");
        QTRY_COMPARE_WITH_TIMEOUT(notice().tone, Notice::Error, kPatience);
        QTRY_VERIFY_WITH_TIMEOUT(part<QLabel>("sentence")->text().contains("that cell is empty"), kPatience);
        part<QAction>("back")->trigger();
        QVERIFY(part<QLabel>("sentence")->text().startsWith("Move 1"));
        part<QPlainTextEdit>("output")->setPlainText("2 1 1\n3 1 1\n3 0 1\n");
        QTRY_COMPARE_WITH_TIMEOUT(notice().tone, Notice::Success, kPatience);
    }

    void checksUnderTheMemoryCap() {
        const auto spy = std::make_shared<SpyPuzzle>(puzzleOf(kMayanSample));
        show(createCheckDialog(spy, 3 * kMegabyte, nullptr));
        QTRY_COMPARE_WITH_TIMEOUT(spy->memoryCap(), 3 * kMegabyte, kPatience);
    }

    void showsSavesAndOpensTheSmallestFailure() {
        startTesting(solver("equal-swaps"));
        QTRY_COMPARE_WITH_TIMEOUT(notice().tone, Notice::Error, kPatience);
        QVERIFY(part<QLabel>("remarks")->text().contains("swapping equal colours"));
        QVERIFY(part<QPlainTextEdit>("rightAnswer")->isVisible());
        QCOMPARE(part<QPlainTextEdit>("rightAnswer")->toPlainText().toUtf8(),
                 *readFile(folder_.filePath("failing.ans")));
        QCOMPARE(part<QPlainTextEdit>("programOutput")->toPlainText().toUtf8(),
                 *readFile(folder_.filePath("failing.out")));
        click("open");
        QCOMPARE(opened_->text().toUtf8(), *readFile(folder_.filePath("failing.in")));
    }

    void stopsAProgramThatHangs() {
        startTesting(solver("hang"));
        QTRY_VERIFY_WITH_TIMEOUT(notice().text.contains("0 of 1000"), kPatience);
        click("start");
        QTRY_VERIFY_WITH_TIMEOUT(notice().text.startsWith("Stopped"), kPatience);
        click("start"); // and closes while it runs
    }

    void showsTheCompilersErrors() {
        QVERIFY(writeFile(folder_.filePath("a b.cpp"), "int main() { return oops; }\n"));
        startTesting(folder_.filePath("a b.cpp"));
        QTRY_VERIFY_WITH_TIMEOUT(part<QPlainTextEdit>("messages")->isVisible(), kPatience);
        QVERIFY(part<QPlainTextEdit>("messages")->toPlainText().contains("oops"));
    }

    void generatesUnderTheCurrentRules() {
        const Options rules{{"size", "3x4"}, {"vertical", {}}};
        show(createGenerateDialog(puzzleOf("3/2 1 0/1 2 0/1 2 0", rules), opener(), nullptr));
        part<QSpinBox>("blocks")->setValue(13);
        QTRY_COMPARE_WITH_TIMEOUT(notice().tone, Notice::Warning, kPatience);
        QVERIFY(!part<QPushButton>("use")->isEnabled());
        part<QSpinBox>("blocks")->setValue(9);
        part<QSpinBox>("moves")->setValue(2);
        QTRY_VERIFY_WITH_TIMEOUT(part<QPushButton>("use")->isEnabled(), kPatience);
        click("use");
        QCOMPARE(opened_->options(), rules);
        QCOMPARE(opened_->solveFast().solution.value().values.size(), 6U);
    }

    void warnsBeforeReplacingTests() {
        QVERIFY(writeFiles(folder_.filePath("old"), {{"mayan03.in", "old"}, {"mayan03.out", "old"}}));
        show(createGenerateDialog(puzzleOf(kMayanSample), opener(), nullptr));
        part<QLineEdit>("suiteFolder")->setText(folder_.filePath("old"));
        QCOMPARE(part<QPushButton>("write")->text(), "&Replace");
        QVERIFY(part<QLabel>("replaced")->text().startsWith("2 file"));
        part<QSpinBox>("tests")->setValue(2);
        QCOMPARE(part<QPushButton>("write")->text(), "&Write tests");
        QCOMPARE(part<QLabel>("replaced")->text(), QString());
    }

    void aFolderOfTestsIsNotGivenTheOpenPuzzlesDigits() {
        QVERIFY(writeFiles(folder_.filePath("sums"), {{"1.in", "TWO + TWO = FOUR\n"}}));
        show(createProgramDialog(puzzleOf("SEND + MORE = MONEY", {{"given", "S=9"}}), opener(), nullptr));
        part<QLineEdit>("program")->setText(QString("\"%1\" solve").arg(HUISU_PROGRAMS "/huisu-cli"));
        part<QComboBox>("source")->setCurrentIndex(1);
        part<QLineEdit>("testsFolder")->setText(folder_.filePath("sums"));
        click("start");
        QTRY_VERIFY_WITH_TIMEOUT(notice().tone != Notice::Plain, kPatience);
        QCOMPARE(notice().tone, Notice::Success);
    }

    void writesASuiteAndRunsIt() {
        show(createGenerateDialog(puzzleOf(kMayanSample), opener(), nullptr));
        part<QComboBox>("difficulty")->setCurrentIndex(1);
        part<QSpinBox>("seed")->setValue(2);
        part<QSpinBox>("tests")->setValue(6);
        part<QLineEdit>("suiteFolder")->setText(folder_.filePath("suite"));
        click("write");
        QTRY_COMPARE_WITH_TIMEOUT(notice().tone, Notice::Success, kPatience);

        show(createProgramDialog(puzzleOf(kMayanSample), opener(), nullptr));
        part<QLineEdit>("program")->setText(solver("equal-swaps"));
        part<QComboBox>("source")->setCurrentIndex(1);
        part<QLineEdit>("testsFolder")->setText(folder_.filePath("suite"));
        click("start");
        QTRY_COMPARE_WITH_TIMEOUT(notice().tone, Notice::Error, kPatience);
        QCOMPARE(part<QTreeWidget>("tests")->topLevelItemCount(), 6);
        QCOMPARE(part<QTreeWidget>("tests")->currentItem()->text(1), "Wrong answer");
    }
};

} // namespace huisu::test

QTEST_MAIN(huisu::test::JudgeDialogsTest)
#include "dialogs_test.moc"
