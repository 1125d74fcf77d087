#include "app/cli/commands.h"
#include "app/common/arguments.h"
#include "app/common/console.h"
#include "core/language/tr.h"
#include "core/puzzles/puzzles.h"

namespace huisu {

namespace {

Result<int> listTechniques(const Arguments& arguments) {
    if (arguments.positional().size() != 1)
        return failure(Tr::tr("name one puzzle, as in \"huisu-cli techniques mayan\""));
    const auto kind = findKind(arguments.positional().front());
    if (!kind)
        return failure(kind.error());

    for (const DescribedTechnique& technique : (*kind)->techniques()) {
        QStringList strategies;
        for (std::size_t index = 0; index < kStrategyNames.size(); ++index) {
            if (technique.strategies.has(static_cast<Strategy>(index)))
                strategies << kStrategyNames[index];
        }
        const QString sets = strategies.isEmpty() ? "-" : strategies.join(',');
        printOut(
            QString("%1 %2 %3\n")
                .arg(QString(technique.name).leftJustified(20), sets.leftJustified(22), technique.reason));
    }
    return Success;
}

} // namespace

int runTechniques(const QStringList& commandLine) {
    Arguments arguments("techniques PUZZLE",
                        Tr::tr("Lists a puzzle's techniques: the name, the strategies that use it, and why "
                               "it is sound."));
    return arguments.run(commandLine, listTechniques);
}

} // namespace huisu
