#include "core/contract/puzzle.h"
#include "core/language/tr.h"

#include <QStringList>
#include <algorithm>

namespace huisu {

bool Puzzle::isSearchable() const {
    return std::ranges::none_of(problems(), &Problem::blocking);
}

std::vector<DescribedTechnique> Puzzle::usableOf(TechniqueSet set) const {
    std::vector<DescribedTechnique> techniques = kind().techniques();
    std::erase_if(techniques, [&](const Technique& one) { return !set.has(one) || !canUse(one); });
    return techniques;
}

Outcome Puzzle::solveFast(const Stop* stop) const {
    return solve({.techniques = kind().techniquesOf(Strategy::Fast)}, {.stop = stop});
}

Result<PuzzlePtr> finishedPuzzle(const PuzzlePtr& puzzle) {
    for (const Problem& problem : puzzle->problems()) {
        if (problem.blocking)
            return failure(problem.message);
    }
    return puzzle;
}

QString titleOf(Strategy strategy) {
    const std::array titles{Tr::tr("No pruning"), Tr::tr("Textbook"), Tr::tr("Skilled"), Tr::tr("Fast")};
    return titles[static_cast<std::size_t>(strategy)];
}

TechniqueSet Kind::techniquesOf(Strategy strategy) const {
    TechniqueSet set;
    for (const Technique& technique : techniques())
        set = set.with(technique, technique.strategies.has(strategy));
    return set;
}

Result<Technique> Kind::findTechnique(const QString& name) const {
    QStringList names;
    for (const Technique& technique : techniques()) {
        if (name == technique.name)
            return technique;
        names << technique.name;
    }
    return failure(
        Tr::tr("%1 has no technique \"%2\"; it has %3").arg(id(), shortened(name), names.join(", ")));
}

std::optional<Advice> Game::advise(const Limits& limits, std::size_t memoryCap) const {
    return adviseWith([&](const Puzzle& puzzle) {
        return puzzle.solve(
            {.techniques = puzzle.kind().techniquesOf(Strategy::Fast), .memoryCap = memoryCap}, limits);
    });
}

} // namespace huisu
