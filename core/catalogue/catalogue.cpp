#include "core/catalogue/catalogue.h"

#include "core/catalogue/words.h"
#include "core/cryptarithm/kind.h"
#include "core/mayan/kind.h"
#include "core/sudoku/kind.h"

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
    return failure(CatalogueWords::tr("there is no puzzle \"%1\"; there are %2").arg(id, ids.join(", ")));
}

} // namespace huisu
