#include "tests/export/workbench.h"

#include "tests/support/spy_puzzle.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPrintDialog>
#include <QPrinter>
#include <QProgressBar>
#include <QProgressDialog>
#include <QPushButton>
#include <QSpinBox>
#include <QTest>

namespace huisu {
namespace {

template <class Condition>
bool eventually(Condition condition) {
    return QTest::qWaitFor(condition, 60'000);
}

class Dialog : public Workbench {
protected:
    void open(const PuzzlePtr& puzzle, std::optional<Outcome> outcome = {}, StepNumber step = 0) {
        const Settings textbook{.techniques = puzzle->kind().techniquesOf(Strategy::Textbook)};
        dialog.reset(createExportDialog({puzzle, "a/b: c", textbook, std::move(outcome), step}, nullptr));
        dialog->show();
    }
    template <class Widget>
    Widget* find(const QString& name) {
        return dialog->findChild<Widget*>(name);
    }
    void typePath(const QString& name) { find<QLineEdit>("exportPath")->setText(pathOf(name)); }
    void click(const QString& name) { QTest::mouseClick(find<QPushButton>(name), Qt::LeftButton); }
    QString status() { return find<QLabel>("exportStatus")->text(); }
    QString previewMessage() { return find<QWidget>("exportPreview")->accessibleDescription(); }
    bool accepted() {
        return eventually([this] { return dialog->result() == QDialog::Accepted; });
    }

    std::unique_ptr<QDialog> dialog;
};

TEST_F(Dialog, SolvesPreviewsAndWritesTheFormatOfTheTypedName) {
    open(puzzleFrom(kMayanSample));
    EXPECT_TRUE(find<QLineEdit>("exportPath")->text().endsWith("a-b-c.png"));
    typePath("answer.out");
    auto* preview = find<QPlainTextEdit>("exportPreviewText");
    EXPECT_TRUE(eventually([&] { return preview->toPlainText().startsWith("2 1 1\n3 1 1\n3 0 1"); }));
    click("exportButton");
    ASSERT_TRUE(accepted());
    EXPECT_EQ(textOf("answer.out"), "2 1 1\n3 1 1\n3 0 1\n");
}

TEST_F(Dialog, WaitsForTheSolutionAndWarnsBeforeReplacing) {
    create("answer.out", "old");
    open(puzzleFrom(kImpossibleMayan));
    typePath("answer.out");
    EXPECT_TRUE(status().contains("will be replaced"));
    click("exportButton");
    ASSERT_TRUE(accepted());
    EXPECT_EQ(textOf("answer.out"), "-1\n");
}

TEST_F(Dialog, ANameWithoutAFormatsExtensionGetsOne) {
    for (const QString name : {"Homework 3.1", "x.jpg"}) {
        open(puzzleFrom(kMayanSample));
        typePath(name);
        click("exportButton");
        ASSERT_TRUE(accepted());
    }
    EXPECT_EQ(files(), QStringList({"Homework 3.1.png", "x.jpg.png"}));
}

TEST_F(Dialog, SolvesUnderTheMemoryCap) {
    const auto spy = std::make_shared<test::SpyPuzzle>(puzzleFrom(kMayanSample));
    dialog.reset(createExportDialog({spy, {}, {.memoryCap = 3 * kMegabyte}}, nullptr));
    EXPECT_TRUE(eventually([&] { return spy->memoryCap() != 0; }));
    EXPECT_EQ(spy->memoryCap(), 3 * kMegabyte);
}

TEST_F(Dialog, PreviewsOfPicturesHeedTheStop) {
    Stop stop;
    stop.request();
    for (const char* name : {".png", ".pdf", ".gif"})
        EXPECT_FALSE(formatNamed(name).preview(solvedRequest(puzzleFrom(kMayanSample)), {&stop})) << name;
}

TEST_F(Dialog, ExportsTheOutcomeThatItIsGiven) {
    open(puzzleFrom(kMayanSample), Outcome{Status::Stopped});
    typePath("answer.out");
    click("exportButton");
    ASSERT_TRUE(accepted());
    EXPECT_EQ(textOf("answer.out"), "stopped\n");
}

TEST_F(Dialog, TheArrowKeysReachEveryFormatAndEachHasAPreview) {
    open(puzzleFrom(kImpossibleMayan), {}, 2);
    auto* list = find<QListWidget>("exportFormat");
    for (int press = 0; press < list->count(); ++press)
        QTest::keyClick(list, Qt::Key_Up);
    for (const Format& format : allFormats()) {
        EXPECT_EQ(list->currentItem()->text(), format.title);
        EXPECT_TRUE(find<QLineEdit>("exportPath")->text().endsWith("a-b-c." + format.extension));
        EXPECT_TRUE(eventually([&] { return previewMessage().isEmpty(); })) << previewMessage().toStdString();
        if (format.content == Content::Search && format.themed) {
            EXPECT_EQ(find<QDoubleSpinBox>("exportFirstStep")->value(), 2);
        }
        EXPECT_TRUE(dialog->width() <= 960 && dialog->height() <= 680);
        QTest::keyClick(list, Qt::Key_Down);
    }
}

TEST_F(Dialog, StaysOpenToTellOfACapOrAFailure) {
    open(puzzleFrom(kMayanSample));
    typePath("missing/tree.dot");
    click("exportButton");
    EXPECT_TRUE(eventually([&] { return status().contains("cannot be written"); }));
    typePath("tree.dot");
    find<QSpinBox>("exportCap")->setValue(5);
    click("exportButton");
    EXPECT_TRUE(eventually([&] { return status().contains("The cap on nodes, 5,"); }));
    EXPECT_TRUE(dialog->isVisible());
}

TEST_F(Dialog, CancellingOrClosingALongExportLeavesNoFile) {
    open(puzzleFrom(QString(81, '.')), Outcome{});
    typePath("steps.jsonl");
    find<QSpinBox>("exportCap")->setValue(100'000'000);
    click("exportButton");
    EXPECT_TRUE(find<QProgressBar>("exportProgress")->isVisible());
    QTest::qWait(50);
    click("exportCancel");
    EXPECT_TRUE(eventually([&] { return status().contains("cancelled"); }));
    EXPECT_TRUE(dialog->isVisible());
    click("exportButton");
    dialog.reset();
    EXPECT_EQ(files(), QStringList());
}

TEST_F(Dialog, SaysWhyADraftCannotBeExported) {
    const PuzzlePtr sample = puzzleFrom(kMayanSample);
    const PuzzlePtr draft = sample->kind().cleared(*sample);
    open(draft);
    EXPECT_TRUE(eventually([&] { return previewMessage() == finishedPuzzle(draft).error().message; }));
    EXPECT_FALSE(find<QPushButton>("exportButton")->isEnabled());
}

TEST_F(Dialog, PrintsTheHandout) {
    QWidget window;
    printHandout({puzzleFrom(kMayanSample), "On paper"}, &window);
    auto* asking = window.findChild<QPrintDialog*>();
    ASSERT_NE(asking, nullptr);
    asking->printer()->setOutputFileName(pathOf("printed.pdf"));
    asking->done(QDialog::Accepted);
    ASSERT_TRUE(eventually([&] { return window.findChild<QProgressDialog*>() == nullptr; }));
    const QString text = readWith("pdftotext", {"-raw", pathOf("printed.pdf"), "-"});
    EXPECT_TRUE(text.startsWith("On paper") && text.contains("2 1 1\n3 1 1\n3 0 1")) << text.toStdString();
}

} // namespace
} // namespace huisu
