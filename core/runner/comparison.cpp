#include "core/runner/comparison.h"

#include "core/contract/phrases.h"
#include "core/language/tr.h"

#include <cmath>

namespace huisu {

namespace {

/// To two significant digits.
QString factorText(double factor) {
    if (factor < 9.95)
        return QString::number(factor, 'f', 1);
    const double unit = std::pow(10, std::floor(std::log10(factor + 0.05)) - 1);
    return fullCount(qRound64(std::round(factor / unit) * unit));
}

/// A rung for each technique of the set that the last one lacks.
void climbTo(std::vector<Trial>& trials, const Puzzle& puzzle, TechniqueSet set) {
    for (const DescribedTechnique& technique : puzzle.usableOf(set)) {
        if (const TechniqueSet below = trials.back().techniques; !below.has(technique))
            trials.push_back(
                {QString("with-") + technique.name, "+ " + technique.title, below.with(technique)});
    }
}

} // namespace

std::vector<Trial> ladderUpTo(const Puzzle& puzzle, TechniqueSet top) {
    std::vector<Trial> trials{{"plain", titleOf(Strategy::Plain), {}}};
    climbTo(trials, puzzle, top);
    return trials;
}

std::vector<Trial> ladderOf(const Puzzle& puzzle, TechniqueSet current) {
    std::vector<Trial> trials{{"plain", titleOf(Strategy::Plain), {}}};
    for (const Strategy strategy : {Strategy::Textbook, Strategy::Skilled, Strategy::Fast}) {
        climbTo(trials, puzzle, puzzle.kind().techniquesOf(strategy));
        trials.back().completes = strategy;
    }
    climbTo(trials, puzzle, current);
    return trials;
}

std::vector<Trial> leavingOneOut(const Puzzle& puzzle, TechniqueSet current) {
    std::vector<Trial> trials{{"current", Tr::tr("Current techniques"), current}};
    for (const DescribedTechnique& technique : puzzle.usableOf(current)) {
        trials.push_back({QString("without-") + technique.name, Tr::tr("Without: %1").arg(technique.title),
                          current.without(technique)});
    }
    return trials;
}

QString ratioText(const Outcome& run, const Outcome& against) {
    const bool fewer = run.tally.nodes < against.tally.nodes;
    const Outcome& smaller = fewer ? run : against;
    const Outcome& larger = fewer ? against : run;
    if (smaller.status == Status::Stopped)
        return {};
    const double factor = static_cast<double>(larger.tally.nodes) / static_cast<double>(smaller.tally.nodes);
    const QString text = (fewer ? Tr::tr("%1× fewer") : Tr::tr("%1× more")).arg(factorText(factor));
    if (larger.status == Status::Stopped)
        return Tr::tr("at least %1").arg(text);
    if (run.tally.nodes == against.tally.nodes)
        return Tr::tr("the same");
    return factor < 1.05 ? Tr::tr("nearly the same") : text;
}

QString trialsAsCsv(const std::vector<Trial>& trials) {
    QString csv = "techniques,bound,nodes,seconds\r\n";
    for (const Trial& trial : trials) {
        if (!trial.outcome)
            continue;
        csv += QString("%1,%2,%3,%4\r\n")
                   .arg(trial.name, trial.outcome->status == Status::Stopped ? "more than" : "exactly")
                   .arg(trial.outcome->tally.nodes)
                   .arg(trial.outcome->seconds, 0, 'f', 6);
    }
    return csv;
}

} // namespace huisu
