#include "ui/export/destination_field.h"

#include <QFileDialog>
#include <QLineEdit>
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

DestinationField::DestinationField(const ExportSubject& subject, QWidget* parent)
    : PathField("exportPath", Target::File, parent),
      folder_(lastExportFolder()),
      name_(fileNameFrom(subject.title.isEmpty() ? subject.puzzle->kind().title() : subject.title)),
      lessonName_(fileNameFrom(subject.lesson.title)) {
    offer(Content::Solution);
}

/// The search, its tree and a lesson get names of their own, so that they do not replace the solution's
/// files.
void DestinationField::offer(Content content) {
    constexpr std::array kEndings{"", "-search", "-tree", "-lesson"};
    const QString name =
        (content == Content::Lesson ? lessonName_ : name_) + kEndings[static_cast<std::size_t>(content)];
    offered_ = QDir::toNativeSeparators(QDir(folder_).filePath(name)) +
               (extension_.isEmpty() ? "" : '.' + extension_);
    edit()->setText(offered_);
}

void DestinationField::setFormat(const Format& format) {
    extension_ = format.extension;
    if (edit()->text() == offered_)
        return offer(format.content);
    QString text = edit()->text();
    if (text.isEmpty() || text.trimmed().endsWith('.' + extension_, Qt::CaseInsensitive))
        return;
    if (findFormat(text))
        text.truncate(text.lastIndexOf('.'));
    edit()->setText(text + '.' + extension_);
}

QString DestinationField::file() const {
    const QFileInfo typed(QDir(folder_), path());
    if (path().isEmpty() || typed.fileName().isEmpty() || typed.isDir())
        return {};
    // What follows the last dot of "Homework 3.1" is part of the name.
    return typed.absoluteFilePath() + (typed.suffix().toLower() == extension_ ? "" : '.' + extension_);
}

void DestinationField::rememberFolder() const {
    QSettings().setValue(kFolderSetting, QFileInfo(file()).path());
}

void DestinationField::prepare(QFileDialog& dialog) const {
    dialog.setWindowTitle(tr("Export to"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    // Nothing is replaced yet, and the export dialog warns of it.
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.setNameFilter("*." + extension_);
    dialog.setDefaultSuffix(extension_);
    dialog.setDirectory(folder_);
    dialog.selectFile(file());
}

} // namespace huisu

#include "moc_destination_field.cpp"
