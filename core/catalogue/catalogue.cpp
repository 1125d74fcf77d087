#include "core/catalogue/catalogue.h"

#include "core/catalogue/words.h"
#include "core/cryptarithm/kind.h"
#include "core/mayan/kind.h"
#include "core/sudoku/kind.h"

#include <QStringList>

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

Result<const Kind*> findKind(const QString& id) {
    QStringList ids;
    for (const Kind* kind : allKinds()) {
        if (kind->id() == id)
            return kind;
        ids << kind->id();
    }
    return failure(CatalogueWords::tr("there is no puzzle \"%1\"; there are %2").arg(id, ids.join(", ")));
}

} // namespace huisu
