#pragma once

#include "core/contract/examination.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/path_field.h"

class QComboBox;
class QPlainTextEdit;

// The small controls that this folder's dialogs share.
namespace huisu {

/// What was last typed comes back the next time.
PathField* rememberedPath(const QString& name, PathField::Target target, QWidget* parent);

QComboBox* examinerChooser(const Kind& current, QWidget* parent);
const judge::Examiner& chosenExaminer(const QComboBox* chooser);

/// In a typeface of fixed width.
QPlainTextEdit* outputField(const QString& name, const QString& title, QWidget* parent);

} // namespace huisu
