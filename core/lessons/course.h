#pragma once

#include "core/documents/lesson.h"

namespace huisu {

/// The built-in lesson, in the current language.
Lesson course();

} // namespace huisu
