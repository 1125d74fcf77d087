#include "core/runner/comparison.h"

#include "core/puzzle/words.h"

namespace huisu {

std::vector<Trial> trialsFor(const Kind& kind, TechniqueSet current) {
    std::vector<Trial> trials{{"current", PuzzleWords::tr("Current techniques"), current}};
    TechniqueId id = 0;
    for (const Technique& technique : kind.techniques()) {
        if (current.has(id)) {
            trials.push_back({"without-" + technique.name,
                              PuzzleWords::tr("Without: %1").arg(technique.title), current.without(id)});
        }
        ++id;
    }
    trials.push_back({"textbook", PuzzleWords::tr("Textbook"), kind.techniquesOf(Strategy::Textbook)});
    trials.push_back({"fast", PuzzleWords::tr("Fast"), kind.techniquesOf(Strategy::Fast)});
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
