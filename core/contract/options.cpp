#include "core/contract/options.h"

#include "core/language/tr.h"

namespace huisu {

Result<std::optional<int>> numberOption(const Options& options, const QString& name, int lowest,
                                        int highest) {
    if (!options.contains(name))
        return std::nullopt;
    bool isNumber = false;
    const int value = options[name].toInt(&isNumber);
    if (isNumber && value >= lowest && value <= highest)
        return value;
    return failure(Tr::tr("--%1 takes a whole number from %2 to %3, not \"%4\"")
                       .arg(name, QString::number(lowest), QString::number(highest), options[name]));
}

} // namespace huisu
