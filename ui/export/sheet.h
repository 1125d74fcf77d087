#pragma once

#include "ui/export/figure.h"
#include "ui/export/request.h"

namespace huisu {

/// The title, the storyboard and any verdict on one sheet. Without a solution it shows the puzzle.
Figure solutionSheet(const ExportRequest& request);

/// The number of columns, up to `most`, that fills the fewest rows most evenly.
int evenColumns(int count, int most);

/// Captioned pictures side by side, `columns` to a row. `room` is the width of a row and the most height of a
/// picture.
std::vector<Figure> storyboardRows(const ExportRequest& request, const std::vector<Scene>& scenes,
                                   int columns, const QSizeF& room, int captionSize);

/// The report's verdict in the colour of its meaning.
Figure verdictFigure(const ExportRequest& request, double width, int size);

} // namespace huisu
