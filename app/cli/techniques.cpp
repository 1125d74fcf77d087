#include "app/cli/commands.h"
#include "app/common/arguments.h"
#include "app/common/console.h"
#include "app/common/words.h"
#include "core/catalogue/catalogue.h"

namespace huisu {

int runTechniques(const QStringList& words) {
    Arguments arguments(
        "techniques PUZZLE",
        AppWords::tr("Lists a puzzle's techniques: the name, the strategies that use it, and why "
                     "it is sound."));
    const auto proceed = arguments.parse(words);
    if (!proceed || !*proceed)
        return proceed ? Success : complain(proceed.error());
    if (arguments.positional().size() != 1)
        return complain({AppWords::tr("name one puzzle, as in \"huisu-cli techniques mayan\"")});
    const auto kind = findKind(arguments.positional().front());
    if (!kind)
        return complain(kind.error());

    for (const Technique& technique : (*kind)->techniques()) {
        QStringList strategies;
        if (technique.inTextbook)
            strategies << "textbook";
        if (technique.inFast)
            strategies << "fast";
        const QString sets = strategies.isEmpty() ? "-" : strategies.join(',');
        printOut(QString("%1 %2 %3\n")
                     .arg(technique.name.leftJustified(20), sets.leftJustified(14), technique.reason));
    }
    return Success;
}

} // namespace huisu
