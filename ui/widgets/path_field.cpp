#include "ui/widgets/path_field.h"

#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>

namespace huisu {

PathField::PathField(const QString& name, Target target, QWidget* parent)
    : QWidget(parent), target_(target), edit_(new QLineEdit(this)) {
    edit_->setObjectName(name);
    setFocusProxy(edit_);
    QPushButton* button = sideButton(name + "Browse", tr("Browse…"), this);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(edit_, 1);
    layout->addWidget(button);
    connect(button, &QPushButton::clicked, this, &PathField::browse);
    connect(edit_, &QLineEdit::textChanged, this, &PathField::changed);
}

QLabel* PathField::labelled(const QString& text) const {
    edit_->setAccessibleName(QString(text).remove('&'));
    return labelFor(edit_, text);
}

QString PathField::path() const {
    const QString text = QDir::fromNativeSeparators(edit_->text().trimmed());
    return text.startsWith("~/") ? QDir::homePath() + text.sliced(1) : text;
}

void PathField::prepare(QFileDialog& dialog) const {
    dialog.setFileMode(target_ == Target::File ? QFileDialog::ExistingFile : QFileDialog::Directory);
    if (const QFileInfo typed(path()); typed.isDir())
        dialog.setDirectory(path());
    else if (typed.exists())
        dialog.selectFile(typed.absoluteFilePath());
}

void PathField::browse() {
    auto* dialog = new QFileDialog(this);
    prepare(*dialog);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString& file) { edit_->setText(QDir::toNativeSeparators(file)); });
    openDialog(dialog);
}

} // namespace huisu

#include "moc_path_field.cpp"
