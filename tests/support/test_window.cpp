#include "tests/support/test_window.h"

#include "core/io/files.h"
#include "tests/support/settings.h"
#include "ui/watch/speed_control.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QDialog>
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
}

QString ScratchHome::dataFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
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

bool TestWindow::closeAnswering(QMessageBox::StandardButton reply) {
    QTimer::singleShot(0, this, [this, reply] { findChild<QMessageBox*>()->button(reply)->click(); });
    return close();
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
