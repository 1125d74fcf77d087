#include "core/puzzle/options.h"

#include "core/puzzle/words.h"

namespace huisu {

Result<std::optional<int>> numberOption(const Options& options, const QString& name, int lowest,
                                        int highest) {
    if (!options.contains(name))
        return std::nullopt;
    bool isNumber = false;
    const int value = options[name].toInt(&isNumber);
    if (isNumber && value >= lowest && value <= highest)
        return value;
    return failure(PuzzleWords::tr("--%1 takes a whole number from %2 to %3, not \"%4\"")
                       .arg(name, QString::number(lowest), QString::number(highest), options[name]));
}

} // namespace huisu
