#pragma once

#include "ui/export/animation.h"

class QIODevice;

namespace huisu {

/// A GIF that loops for ever. Each frame stores only what changed.
Result<void> writeGif(const Animation& animation, QIODevice& device, const Progress& progress);

} // namespace huisu
