#include "core/runner/comparison.h"

#include "core/language/tr.h"

namespace huisu {

std::vector<Trial> trialsFor(const Kind& kind, TechniqueSet current) {
    std::vector<Trial> trials{{"current", Tr::tr("Current techniques"), current}};
    for (const DescribedTechnique& technique : kind.techniques()) {
        if (current.has(technique)) {
            trials.push_back({QString("without-") + technique.name,
                              Tr::tr("Without: %1").arg(technique.title), current.without(technique)});
        }
    }
    trials.push_back({"textbook", Tr::tr("Textbook"), kind.techniquesOf(Strategy::Textbook)});
    trials.push_back({"fast", Tr::tr("Fast"), kind.techniquesOf(Strategy::Fast)});
    return trials;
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
