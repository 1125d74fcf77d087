#include "ui/tools/fields.h"

#include "core/documents/source.h"
#include "core/puzzles/puzzles.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSettings>

namespace huisu {

PathField* rememberedPath(const QString& name, PathField::Target target, QWidget* parent) {
    auto* field = new PathField(name, target, parent);
    const QString key = "judge/" + name;
    field->edit()->setText(QSettings().value(key).toString());
    QObject::connect(field->edit(), &QLineEdit::textChanged, field,
                     [key](const QString& text) { QSettings().setValue(key, text); });
    return field;
}

QComboBox* examinerChooser(const Kind& current, QWidget* parent) {
    auto* chooser = new QComboBox(parent);
    chooser->setObjectName("puzzle");
    for (const Kind* kind : allKinds())
        chooser->addItem(kind->title());
    chooser->setCurrentText(current.title());
    return chooser;
}

const judge::Examiner& chosenExaminer(const QComboBox* chooser) {
    return allKinds()[chooser->currentIndex()]->examiner();
}

QPlainTextEdit* outputField(const QString& name, const QString& title, QWidget* parent) {
    auto* field = new QPlainTextEdit(parent);
    field->setObjectName(name);
    field->setAccessibleName(title);
    field->setTabChangesFocus(true);
    field->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    return field;
}

} // namespace huisu
