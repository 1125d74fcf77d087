#include "ui/tools/remembered_path.h"

#include <QLineEdit>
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

} // namespace huisu
