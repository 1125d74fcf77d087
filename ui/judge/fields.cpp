#include "ui/judge/fields.h"

#include "core/catalogue/examiners.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

namespace huisu {

BrowseField::BrowseField(const QString& name, Target target, const QString& usual, QWidget* parent)
    : QWidget(parent), edit_(new QLineEdit(QSettings().value("judge/" + name, usual).toString(), this)) {
    edit_->setObjectName(name);
    setFocusProxy(edit_);
    QPushButton* button = sideButton(name + "Browse", tr("Browse…"), this);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(edit_, 1);
    layout->addWidget(button);
    connect(button, &QPushButton::clicked, this, [this, target] { browse(target); });
    connect(edit_, &QLineEdit::textChanged, this,
            [name](const QString& text) { QSettings().setValue("judge/" + name, text); });
}

QLabel* BrowseField::labelled(const QString& text) const {
    edit_->setAccessibleName(QString(text).remove('&'));
    return labelFor(edit_, text);
}

QString BrowseField::path() const {
    const QString text = edit_->text().trimmed();
    return text.startsWith("~/") ? QDir::homePath() + text.sliced(1) : text;
}

void BrowseField::browse(Target target) {
    auto* dialog = new QFileDialog(this, {}, QFileInfo::exists(path()) ? path() : QString());
    dialog->setFileMode(target == Target::File ? QFileDialog::ExistingFile : QFileDialog::Directory);
    connect(dialog, &QFileDialog::fileSelected, edit_, &QLineEdit::setText);
    openDialog(dialog);
}

QComboBox* examinerChooser(const Kind& current, QWidget* parent) {
    auto* chooser = new QComboBox(parent);
    chooser->setObjectName("puzzle");
    for (const judge::Examiner* examiner : allExaminers())
        chooser->addItem(examiner->kind.title());
    chooser->setCurrentText(current.title());
    return chooser;
}

const judge::Examiner& chosenExaminer(const QComboBox* chooser) {
    return *allExaminers()[chooser->currentIndex()];
}

QSpinBox* numberField(const QString& name, int lowest, int highest, int value, QWidget* parent) {
    auto* field = new QSpinBox(parent);
    field->setObjectName(name);
    field->setRange(lowest, highest);
    field->setValue(value);
    return field;
}

QPlainTextEdit* outputField(const QString& name, const QString& title, QWidget* parent) {
    auto* field = new QPlainTextEdit(parent);
    field->setObjectName(name);
    field->setAccessibleName(title);
    field->setTabChangesFocus(true);
    field->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    return field;
}

QPushButton* sideButton(const QString& name, const QString& text, QWidget* parent) {
    auto* button = new QPushButton(text, parent);
    button->setObjectName(name);
    button->setAutoDefault(false);
    return button;
}

QLabel* labelFor(QWidget* field, const QString& text) {
    auto* label = new QLabel(text, field->parentWidget());
    label->setBuddy(field);
    return label;
}

Notice noticeOf(const judge::Judgement& judgement) {
    return {judgement.isRight() ? Notice::Success : Notice::Error, judgement.sentence()};
}

Notice noticeOf(const Diagnostic& error) {
    const QString text = error.forWindow();
    return {Notice::Warning, text.left(1).toUpper() + text.mid(1)};
}

} // namespace huisu

#include "moc_fields.cpp"
