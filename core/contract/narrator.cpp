#include "core/contract/narrator.h"

#include "core/contract/phrases.h"
#include "core/language/tr.h"

namespace huisu {

QString whyAllIsDone(const Hindsight& past) {
    const QString size = fullCount(past.node.nodes - 1);
    if (past.node.solutions > 0)
        return Tr::tr("Everything after it has been searched. Positions: %1; solutions among them: %2.")
            .arg(size, fullCount(past.node.solutions));
    return Tr::tr("Every choice after it has failed. Positions tried: %1.").arg(size);
}

} // namespace huisu
