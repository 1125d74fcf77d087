#pragma once

namespace huisu {

/// Lets screen readers read every BoardView cell by cell. Calling it again does nothing.
void installAccessibleBoards();

} // namespace huisu
