#pragma once

#include "ui/widgets/path_field.h"

namespace huisu {

/// What was last typed comes back the next time.
PathField* rememberedPath(const QString& name, PathField::Target target, QWidget* parent);

} // namespace huisu
