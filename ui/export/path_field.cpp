#include "ui/export/path_field.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>

namespace huisu {

namespace {

constexpr auto kFolderSetting = "export/folder";

QString lastExportFolder() {
    const QString folder = QSettings().value(kFolderSetting).toString();
    return !folder.isEmpty() && QFileInfo(folder).isDir() ? folder : QDir::currentPath();
}

QString fileNameFrom(QString title) {
    constexpr int kLongest = 60;
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}_+=-]+)");
    const QString name = title.replace(unsafe, " ").left(kLongest).simplified().replace(' ', '-');
    return name.isEmpty() ? "huisu" : name;
}

} // namespace

PathField::PathField(const QString& title, QWidget* parent)
    : QWidget(parent),
      folder_(lastExportFolder()),
      edit_(new QLineEdit(QDir::toNativeSeparators(QDir(folder_).filePath(fileNameFrom(title))), this)) {
    auto* label = new QLabel(tr("&File:"), this);
    label->setBuddy(edit_);
    edit_->setObjectName("exportPath");
    auto* button = new QPushButton(tr("&Browse…"), this);
    button->setObjectName("exportBrowse");
    button->setAutoDefault(false);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(label);
    layout->addWidget(edit_, 1);
    layout->addWidget(button);
    connect(edit_, &QLineEdit::textChanged, this, &PathField::changed);
    connect(button, &QPushButton::clicked, this, &PathField::browse);
}

void PathField::setFormat(const Format& format) {
    extension_ = format.extension;
    QString text = edit_->text();
    if (text.isEmpty() || text.endsWith('.' + extension_, Qt::CaseInsensitive))
        return;
    if (findFormat(text))
        text.truncate(text.lastIndexOf('.'));
    edit_->setText(text + '.' + extension_);
}

QString PathField::path() const {
    QString text = QDir::fromNativeSeparators(edit_->text().trimmed());
    if (text.startsWith("~/"))
        text.replace(0, 1, QDir::homePath());
    const QFileInfo file(QDir(folder_), text);
    if (text.isEmpty() || file.fileName().isEmpty() || file.isDir())
        return {};
    return file.absoluteFilePath() + (file.suffix().isEmpty() ? '.' + extension_ : "");
}

void PathField::rememberFolder() const {
    QSettings().setValue(kFolderSetting, QFileInfo(path()).path());
}

void PathField::browse() {
    auto* dialog =
        new QFileDialog(this, tr("Export to"), path().isEmpty() ? folder_ : path(), "*." + extension_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    // Nothing is replaced yet, and the export dialog warns of it.
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->setDefaultSuffix(extension_);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString& file) { edit_->setText(QDir::toNativeSeparators(file)); });
    dialog->open();
}

} // namespace huisu

#include "moc_path_field.cpp"
