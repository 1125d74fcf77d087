#include "core/io/files.h"
#include "tests/support/require.h"
#include "tests/support/samples.h"
#include "tests/support/settings.h"
#include "tests/support/spy_puzzle.h"
#include "ui/export/formats.h"

#include <QDialog>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPrintDialog>
#include <QPrinter>
#include <QProcess>
#include <QProgressBar>
#include <QProgressDialog>
#include <QPushButton>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QTest>

namespace huisu::test {

class ExportDialogTest : public QObject {
    Q_OBJECT

    template <class Condition>
    static bool eventually(Condition condition) {
        return QTest::qWaitFor(condition, kPatience);
    }

    [[nodiscard]] QString pathOf(const QString& name) const { return folder_->filePath(name); }
    [[nodiscard]] QStringList files() const {
        return QDir(folder_->path()).entryList(QDir::Files | QDir::Hidden);
    }
    [[nodiscard]] QByteArray textOf(const QString& name) const {
        return readFile(pathOf(name)).value_or("no such file");
    }

    void open(const PuzzlePtr& puzzle, std::optional<Outcome> outcome = {}, StepNumber step = 0) {
        const Settings textbook{.techniques = puzzle->kind().techniquesOf(Strategy::Textbook)};
        dialog_.reset(createExportDialog(
            {puzzle, "a/b: c", textbook, std::move(outcome), step, {"a-b-c", {{puzzle}}}},
            [](const QString&) {}, nullptr));
        dialog_->show();
    }
    template <class Widget>
    Widget* find(const QString& name) {
        return dialog_->findChild<Widget*>(name);
    }
    void typePath(const QString& name) { find<QLineEdit>("exportPath")->setText(pathOf(name)); }
    void click(const QString& name) { QTest::mouseClick(find<QPushButton>(name), Qt::LeftButton); }
    QString status() { return find<QLabel>("exportStatus")->text(); }
    QString previewMessage() { return find<QWidget>("exportPreview")->accessibleDescription(); }
    bool accepted() {
        return eventually([this] { return dialog_->result() == QDialog::Accepted; });
    }

    QTemporaryDir settings_;
    std::optional<QTemporaryDir> folder_;
    std::unique_ptr<QDialog> dialog_;

private slots:
    void initTestCase() { test::keepSettingsIn(settings_.path()); }
    void init() { folder_.emplace(); }
    void cleanup() { dialog_.reset(); }

    void solvesPreviewsAndWritesTheFormatOfTheTypedName() {
        open(puzzleFrom(kMayanSample));
        QVERIFY(find<QLineEdit>("exportPath")->text().endsWith("a-b-c.png"));
        typePath("answer.out");
        auto* preview = find<QPlainTextEdit>("exportPreviewText");
        QVERIFY(eventually([&] { return preview->toPlainText().startsWith("2 1 1\n3 1 1\n3 0 1"); }));
        click("exportButton");
        QVERIFY(accepted());
        QCOMPARE(textOf("answer.out"), "2 1 1\n3 1 1\n3 0 1\n");
    }

    void waitsForTheSolutionAndWarnsBeforeReplacing() {
        QVERIFY(writeFile(pathOf("answer.out"), "old"));
        open(puzzleFrom(kImpossibleMayan));
        typePath("answer.out");
        QVERIFY(status().contains("will be replaced"));
        click("exportButton");
        QVERIFY(accepted());
        QCOMPARE(textOf("answer.out"), "-1\n");
    }

    void aNameWithoutAFormatsExtensionGetsOne() {
        for (const QString name : {"Homework 3.1", "x.jpg"}) {
            open(puzzleFrom(kMayanSample));
            typePath(name);
            click("exportButton");
            QVERIFY(accepted());
        }
        QCOMPARE(files(), QStringList({"Homework 3.1.png", "x.jpg.png"}));
    }

    void handingOutOffersTheLessonAlone() {
        const PuzzlePtr puzzle = puzzleFrom(kMayanSample);
        dialog_.reset(createExportDialog(
            {.puzzle = puzzle, .lesson = {{}, {{puzzle}}}, .offersOnlyLesson = true}, [](const QString&) {},
            nullptr));
        QCOMPARE(find<QListWidget>("exportFormat")->count(), 3);
        typePath("sheet.png");
        click("exportButton");
        QVERIFY(accepted());
        QCOMPARE(files(), QStringList("sheet.png.pdf"));
    }

    void solvesUnderTheMemoryCap() {
        const auto spy = std::make_shared<SpyPuzzle>(puzzleFrom(kMayanSample));
        dialog_.reset(
            createExportDialog({spy, {}, {.memoryCap = 3 * kMegabyte}}, [](const QString&) {}, nullptr));
        QVERIFY(eventually([&] { return spy->memoryCap() != 0; }));
        QCOMPARE(spy->memoryCap(), 3 * kMegabyte);
    }

    void exportsTheOutcomeThatItIsGiven() {
        open(puzzleFrom(kMayanSample), Outcome{Status::Stopped});
        typePath("answer.out");
        click("exportButton");
        QVERIFY(accepted());
        QCOMPARE(textOf("answer.out"), "stopped\n");
    }

    void theArrowKeysReachEveryFormatAndEachHasAPreview() {
        open(puzzleFrom(kImpossibleMayan), {}, 2);
        auto* list = find<QListWidget>("exportFormat");
        for (int press = 0; press < list->count(); ++press)
            QTest::keyClick(list, Qt::Key_Up);
        for (const Format& format : allFormats()) {
            QCOMPARE(list->currentItem()->text(), format.title);
            QVERIFY(find<QLineEdit>("exportPath")
                        ->text()
                        .endsWith(QStringList{"a-b-c.", "a-b-c-search.", "a-b-c-tree.",
                                              "a-b-c-lesson."}[static_cast<int>(format.content)] +
                                  format.extension));
            QVERIFY2(eventually([&] { return previewMessage().isEmpty(); }), qPrintable(previewMessage()));
            if (format.content == Content::Search && format.themed) {
                QCOMPARE(find<QDoubleSpinBox>("exportFirstStep")->value(), 2);
            }
            QVERIFY(dialog_->width() <= 960 && dialog_->height() <= 680);
            QTest::keyClick(list, Qt::Key_Down);
        }
    }

    void staysOpenToTellOfACapOrAFailure() {
        open(puzzleFrom(kMayanSample));
        typePath("missing/tree.dot");
        click("exportButton");
        QVERIFY(eventually([&] { return status().contains("cannot be written"); }));
        typePath("tree.dot");
        find<QSpinBox>("exportCap")->setValue(5);
        click("exportButton");
        QVERIFY(eventually([&] { return status().contains("The cap on nodes, 5,"); }));
        QVERIFY(dialog_->isVisible());
    }

    void cancellingOrClosingALongExportLeavesNoFile() {
        open(puzzleFrom(QString(81, '.')), Outcome{});
        typePath("steps.jsonl");
        find<QSpinBox>("exportCap")->setValue(100'000'000);
        click("exportButton");
        QVERIFY(find<QProgressBar>("exportProgress")->isVisible());
        QTest::qWait(50);
        click("exportCancel");
        QVERIFY(eventually([&] { return status().contains("cancelled"); }));
        QVERIFY(dialog_->isVisible());
        click("exportButton");
        dialog_.reset();
        QCOMPARE(files(), QStringList());
    }

    void saysWhyADraftCannotBeExported() {
        const PuzzlePtr sample = puzzleFrom(kMayanSample);
        const PuzzlePtr draft = sample->kind().cleared(*sample);
        open(draft);
        QVERIFY(eventually([&] { return previewMessage() == finishedPuzzle(draft).error().message; }));
        QVERIFY(!find<QPushButton>("exportButton")->isEnabled());
    }

    void printsTheHandout() {
        QWidget window;
        printHandout({puzzleFrom(kMayanSample), "On paper"}, &window);
        auto* asking = window.findChild<QPrintDialog*>();
        QVERIFY(asking != nullptr);
        asking->printer()->setOutputFileName(pathOf("printed.pdf"));
        asking->done(QDialog::Accepted);
        QVERIFY(eventually([&] { return window.findChild<QProgressDialog*>() == nullptr; }));
        QProcess reader;
        reader.start("pdftotext", {"-raw", pathOf("printed.pdf"), "-"},
                     QIODevice::ReadOnly | QIODevice::Text);
        QVERIFY(reader.waitForFinished(kPatience));
        const QString text = QString::fromUtf8(reader.readAllStandardOutput());
        QVERIFY2(text.startsWith("On paper") && text.contains("2 1 1\n3 1 1\n3 0 1"), qPrintable(text));
    }
};

} // namespace huisu::test

QTEST_MAIN(huisu::test::ExportDialogTest)
#include "dialog_test.moc"
