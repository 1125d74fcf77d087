#include "core/io/files.h"
#include "tests/support/require.h"
#include "tests/support/samples.h"
#include "tests/support/settings.h"
#include "tests/support/spy_puzzle.h"
#include "ui/tools/tools.h"
#include "ui/widgets/banner.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTest>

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

    QTemporaryDir folder_;
    std::unique_ptr<QDialog> dialog_;
    PuzzlePtr opened_;

private slots:
    void initTestCase() { test::keepSettingsIn(folder_.path()); }

    void cleanup() {
        const QSize size = dialog_->size();
        dialog_.reset();
        QVERIFY(size.width() <= 960 && size.height() <= 680);
    }

    void replaysAPastedOutputToItsFault() {
        show(createCheckDialog(puzzleFrom(kMayanSample), kDefaultMemoryCap, nullptr));
        QTest::keyClicks(part<QPlainTextEdit>("output"), "2 1 1 0 5 1 3 0 1");
        QTRY_COMPARE_WITH_TIMEOUT(notice().tone, Notice::Error, kPatience);
        QTRY_VERIFY_WITH_TIMEOUT(part<QLabel>("sentence")->text().contains("that cell is empty"), kPatience);
        part<QAction>("back")->trigger();
        QVERIFY(part<QLabel>("sentence")->text().startsWith("Move 1"));
        part<QPlainTextEdit>("output")->setPlainText("2 1 1\n3 1 1\n3 0 1\n");
        QTRY_COMPARE_WITH_TIMEOUT(notice().tone, Notice::Success, kPatience);
    }

    void checksUnderTheMemoryCap() {
        const auto spy = std::make_shared<SpyPuzzle>(puzzleFrom(kMayanSample));
        show(createCheckDialog(spy, 3 * kMegabyte, nullptr));
        QTRY_COMPARE_WITH_TIMEOUT(spy->memoryCap(), 3 * kMegabyte, kPatience);
    }

    void generatesUnderTheCurrentRules() {
        const Options rules{{"size", "3x4"}, {"vertical", {}}};
        show(createGenerateDialog(puzzleFrom("3\n2 1 0\n1 2 0\n1 2 0", rules), opener(), nullptr));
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
        show(createGenerateDialog(puzzleFrom(kMayanSample), opener(), nullptr));
        part<QLineEdit>("suiteFolder")->setText(folder_.filePath("old"));
        QCOMPARE(part<QPushButton>("write")->text(), "&Replace");
        QVERIFY(part<QLabel>("replaced")->text().startsWith("2 file"));
        part<QSpinBox>("tests")->setValue(2);
        QCOMPARE(part<QPushButton>("write")->text(), "&Write tests");
        QCOMPARE(part<QLabel>("replaced")->text(), QString());
    }

    void writesASuiteAndNamesOlderTests() {
        show(createGenerateDialog(puzzleFrom(kMayanSample), opener(), nullptr));
        part<QComboBox>("difficulty")->setCurrentIndex(1);
        part<QSpinBox>("seed")->setValue(2);
        part<QSpinBox>("tests")->setValue(6);
        part<QLineEdit>("suiteFolder")->setText(folder_.filePath("suite"));
        click("write");
        QTRY_COMPARE_WITH_TIMEOUT(notice().tone, Notice::Success, kPatience);

        QCOMPARE(QDir(folder_.filePath("suite")).entryList({"*.in"}).size(), 6);
        part<QSpinBox>("tests")->setValue(5);
        click("write");
        QTRY_COMPARE_WITH_TIMEOUT(notice().tone, Notice::Warning, kPatience);
        QVERIFY(notice().text.contains("mayan06.in"));
    }
};

} // namespace huisu::test

QTEST_MAIN(huisu::test::JudgeDialogsTest)
#include "dialogs_test.moc"
