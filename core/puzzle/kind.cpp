#include "core/puzzle/kind.h"

#include "core/puzzle/words.h"

#include <QStringList>

namespace huisu {

TechniqueSet Kind::techniquesOf(Strategy strategy) const {
    TechniqueSet set;
    TechniqueId next = 0;
    for (const Technique& technique : techniques())
        set = set.with(next++, strategy == Strategy::Fast ? technique.inFast : technique.inTextbook);
    return set;
}

Result<TechniqueId> Kind::findTechnique(const QString& name) const {
    QStringList names;
    for (const Technique& technique : techniques())
        names << technique.name;
    if (const qsizetype index = names.indexOf(name); index >= 0)
        return static_cast<TechniqueId>(index);
    return failure(
        PuzzleWords::tr("%1 has no technique \"%2\"; it has %3").arg(id(), name, names.join(", ")));
}

} // namespace huisu
