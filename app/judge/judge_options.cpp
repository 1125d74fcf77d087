#include "app/judge/judge_options.h"

#include "core/language/tr.h"
#include "core/puzzles/puzzles.h"

namespace huisu {

Result<const judge::Examiner*> namedExaminer(const QStringList& positional) {
    if (positional.size() != 1)
        return failure(Tr::tr("name one puzzle: %1").arg(kindIds().join(", ")));
    return findKind(positional.front()).map([](const Kind* kind) { return &kind->examiner(); });
}

Result<std::optional<std::uint64_t>> seedOption(const Options& options) {
    if (!options.contains("seed"))
        return std::nullopt;
    bool isNumber = false;
    if (const std::uint64_t seed = options["seed"].toULongLong(&isNumber); isNumber)
        return seed;
    return failure(Tr::tr("--seed takes a whole number from 0 up, not \"%1\"").arg(options["seed"]));
}

} // namespace huisu
