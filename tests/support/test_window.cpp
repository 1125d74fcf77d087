#include "tests/support/test_window.h"

#include "core/io/files.h"
#include "core/language/tr.h"
#include "tests/support/settings.h"
#include "ui/watch/speed_control.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QDialog>
#include <QDirIterator>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMimeData>
#include <QPointer>
#include <QSlider>
#include <QStandardPaths>
#include <QTest>
#include <QWindow>

namespace huisu::test {

ScratchHome::ScratchHome() {
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QCoreApplication::setOrganizationName("huisu");
#ifdef Q_OS_WIN
    QStandardPaths::setTestModeEnabled(true);
    QDir(dataFolder()).removeRecursively();
#else
    qputenv("XDG_DATA_HOME", pathOf("data").toLocal8Bit());
#endif
    keepSettingsIn(pathOf("config"));
    setLanguage(Language::English);
}

QString ScratchHome::dataFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
}

QString ScratchHome::recoveryCopy(const QString& pattern) {
    QDirIterator files(dataFolder(), {pattern}, QDir::Files, QDirIterator::Subdirectories);
    return files.hasNext() ? files.next() : QString();
}

TestWindow::TestWindow() {
    resize(1280, 800);
    show();
    activateWindow();
    require(QTest::qWaitForWindowActive(this), "the window is active");
}

void TestWindow::click(const QString& name) {
    for (QAbstractButton* button : findChildren<QAbstractButton*>(name)) {
        if (button->isVisible())
            return QTest::mouseClick(button, Qt::LeftButton, {}, {10, button->height() / 2});
    }
    require(false, "a visible button is named " + name);
}

void TestWindow::setSpeed(double stepsPerSecond) {
    const auto* control = findChild<SpeedControl*>();
    auto* slider = control->findChild<QSlider*>();
    slider->setValue(0);
    while (control->speed() < stepsPerSecond)
        slider->setValue(slider->value() + 1);
}

void TestWindow::paste(const QString& text) {
    QGuiApplication::clipboard()->setText(text);
    trigger(Command::Paste);
    waitUntil([this] { return !files().isReading(); }, "the text has been read");
}

void TestWindow::open(const QString& path) {
    files().open(path);
    waitUntil([this] { return !files().isReading(); }, "the file has been read");
}

void TestWindow::drop(const QStringList& paths) {
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls << QUrl::fromLocalFile(path);
    QMimeData files;
    files.setUrls(urls);
    QDragEnterEvent enter(rect().center(), Qt::CopyAction, &files, Qt::LeftButton, {});
    QDropEvent release(rect().center(), Qt::CopyAction, &files, Qt::LeftButton, {});
    QCoreApplication::sendEvent(windowHandle(), &enter);
    QCoreApplication::sendEvent(windowHandle(), &release);
}

QByteArray TestWindow::exportTo(const QString& path) {
    click("export");
    const QPointer<QDialog> dialog = findChild<QDialog*>("exportDialog");
    if (!dialog)
        return {};
    dialog->findChild<QLineEdit*>("exportPath")->setText(path);
    click("exportButton");
    return QTest::qWaitFor([&] { return !dialog; }, kPatience) ? readFile(path).value_or(QByteArray())
                                                               : QByteArray();
}

void TestWindow::chooseFile(const std::function<void()>& open, const QString& name) {
    QTimer::singleShot(0, this, [this, name] {
        auto* dialog = findChild<QFileDialog*>();
        dialog->findChild<QListView*>("listView")->clearSelection();
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(name);
        static_cast<QDialog*>(dialog)->accept();
    });
    open();
}

QStringList TestWindow::questionsOf(const std::function<void()>& act, QMessageBox::ButtonRole reply) {
    QStringList questions;
    QTimer answer;
    connect(&answer, &QTimer::timeout, [&] {
        const auto* question = findChild<QMessageBox*>();
        if (question == nullptr || !question->isVisible())
            return;
        questions << question->text();
        for (QAbstractButton* button : question->buttons()) {
            if (question->buttonRole(button) == reply)
                button->click();
        }
    });
    answer.start(0);
    act();
    return questions;
}

bool TestWindow::closeAnswering(QMessageBox::ButtonRole reply) {
    bool closed = false;
    require(!questionsOf([&] { closed = close(); }, reply).isEmpty(), "closing asks a question");
    return closed;
}

QString TestWindow::textOf(const QString& name) const {
    const QList<QLabel*> labels = findChildren<QLabel*>(name);
    const auto visible = std::ranges::find_if(labels, &QLabel::isVisible);
    return (visible != labels.end() ? *visible : labels.front())->text();
}

bool TestWindow::waitFor(WatchSession::State state) {
    return QTest::qWaitFor([&] { return watchSession().state() == state && watchSession().snapshot(); },
                           kPatience);
}

void TestWindow::goToStep(StepNumber step) {
    trigger(Command::WatchMode);
    watchSession().go(toStep(step));
    require(waitFor(WatchSession::State::Paused), "the step is reached");
}

void TestWindow::solve() {
    click("solve");
    waitUntil([this] { return workspace().answerSession().report().has_value(); }, "it is solved");
}

QSet<QString> TestWindow::watchToTheEnd() {
    QSet<QString> seen;
    const QObject listener;
    connect(&watchSession(), &WatchSession::stepped, &listener, [&](const Snapshot& snapshot) {
        seen << (snapshot.scene.undoing ? "backtrack" : snapshot.scene.phases.front().name);
    });
    setSpeed(kSpeedOfEveryStep);
    trigger(Command::Run);
    require(waitFor(WatchSession::State::Finished), "the search finishes");
    return seen;
}

} // namespace huisu::test
