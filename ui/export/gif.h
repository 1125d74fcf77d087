#pragma once

#include "ui/export/animation.h"

class QIODevice;

namespace huisu {

/// A GIF that loops for ever. Each frame stores only what changed.
Result<void> writeGif(const Animation& animation, QIODevice& device, const Progress& progress);

/// The GIF of a solution, at a lower frame rate if it would otherwise reach a megabyte, which is as much as
/// many sites take.
Result<QByteArray> solutionGif(const ExportRequest& request, const Progress& progress);

} // namespace huisu
