#include "core/puzzles/puzzles.h"

#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/cryptarithm.h"
#include "core/puzzles/mayan/mayan.h"
#include "core/puzzles/sudoku/sudoku.h"

namespace huisu {

const std::vector<const Kind*>& allKinds() {
    static const std::vector<const Kind*> kinds = {
        // One line for each puzzle.
        &mayan::kind(),
        &cryptarithm::kind(),
        &sudoku::kind(),
    };
    return kinds;
}

QStringList kindIds() {
    QStringList ids;
    for (const Kind* kind : allKinds())
        ids << kind->id();
    return ids;
}

Result<const Kind*> findKind(const QString& id) {
    const QStringList ids = kindIds();
    if (const qsizetype index = ids.indexOf(id); index >= 0)
        return allKinds()[index];
    return failure(Tr::tr("there is no puzzle \"%1\"; there are %2").arg(shortened(id), ids.join(", ")));
}

} // namespace huisu
