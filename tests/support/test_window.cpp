#include "tests/support/test_window.h"

#include "core/io/files.h"
#include "ui/playback/speed_control.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QDialog>
#include <QLineEdit>
#include <QPointer>
#include <QSettings>
#include <QSlider>
#include <QTest>

namespace huisu::test {

namespace {

constexpr int kPatience = 60'000;

} // namespace

ScratchHome::ScratchHome() {
    QCoreApplication::setOrganizationName("huisu");
    qputenv("XDG_DATA_HOME", pathOf("data").toLocal8Bit());
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, pathOf("config"));
}

TestWindow::TestWindow() {
    resize(1280, 800);
    show();
    activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(this));
}

void TestWindow::click(const QString& name) {
    for (QAbstractButton* button : findChildren<QAbstractButton*>(name)) {
        if (button->isVisible())
            return QTest::mouseClick(button, Qt::LeftButton, {}, {10, button->height() / 2});
    }
    QFAIL(qPrintable("No visible button is named " + name));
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
    QVERIFY(QTest::qWaitFor([this] { return !files().isReading(); }, kPatience));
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

bool TestWindow::waitFor(Player::State state) {
    return QTest::qWaitFor([&] { return player().state() == state && player().snapshot(); }, kPatience);
}

} // namespace huisu::test
