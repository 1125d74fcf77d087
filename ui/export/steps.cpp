#include "ui/export/steps.h"

#include "core/contract/puzzle.h"
#include "core/contract/search.h"
#include "core/language/tr.h"
#include "ui/widgets/drawing.h"

#include <QIODevice>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace huisu {

namespace {

Result<void> runToStep(Cursor& cursor, StepNumber target, const Progress& progress) {
    constexpr StepNumber kStepsBetweenLooks = 1024;
    for (const Step& step = cursor.step(); step.number < target; cursor.advance()) {
        if (step.kind == StepKind::End)
            return failure(Tr::tr("the search ends at step %1, so it has no step %2")
                               .arg(fullCount(step.number), fullCount(target)));
        if (step.number % kStepsBetweenLooks == 0 &&
            !progress.goesOn(static_cast<double>(step.number) / static_cast<double>(target)))
            return cancelled();
    }
    return {};
}

QJsonObject stepObject(const Puzzle& puzzle, const Cursor& cursor) {
    const Search& search = cursor.search();
    const Step step = search.step();
    QJsonArray phases;
    for (const Phase& phase : search.scene(cursor.hindsight()).phases)
        phases.append(phase.name);
    QJsonObject object{{"step", static_cast<qint64>(step.number)},
                       {"kind", nameOf(step.kind)},
                       {"depth", step.depth},
                       {"nodes", static_cast<qint64>(search.tally().nodes)},
                       {"phases", phases}};
    if (step.depth > 0 && step.kind != StepKind::End)
        object["choice"] = puzzle.label(step.choice);
    if (step.kind == StepKind::Cut)
        object["technique"] = cutName(puzzle.kind(), step.verdict.technique);
    if (step.kind == StepKind::Solution) {
        object["answer"] = puzzle.jsonAnswer(search.solutionHere());
        object["record"] = step.record;
    }
    if (step.kind == StepKind::End)
        object["status"] = search.bestSolution() ? "solved" : "unsolvable";
    return object;
}

} // namespace

Result<bool> walkSteps(const ExportRequest& request, const Progress& progress,
                       const std::function<void(const Cursor&)>& visit) {
    // A step that is told takes about as long as this many that are passed over.
    constexpr double kCostOfTelling = 500;
    const auto first = static_cast<double>(request.firstStep);
    const auto cap = static_cast<double>(request.cap);
    const double seeking = first / (first + kCostOfTelling * cap);

    Cursor cursor(request.puzzle->search(request.settings));
    if (const auto reached = runToStep(cursor, request.firstStep, progress.stage(0, seeking)); !reached)
        return failure(reached.error());
    const Progress telling = progress.stage(seeking, 1);
    for (std::uint64_t count = 0; count < request.cap; ++count, cursor.advance()) {
        if (!telling.goesOn(static_cast<double>(count) / cap))
            return cancelled();
        visit(cursor);
        if (cursor.atEnd())
            return false;
    }
    return true;
}

Result<Exported> writeSteps(const ExportRequest& request, QIODevice& device, const Progress& progress) {
    const auto writeLine = [&](const QJsonObject& object) {
        device.write(QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n');
    };
    const auto capped = walkSteps(
        request, progress, [&](const Cursor& cursor) { writeLine(stepObject(*request.puzzle, cursor)); });
    if (!capped)
        return failure(capped.error());
    if (!*capped)
        return Exported{};
    writeLine({{"kind", "capped"},
               {"cap", static_cast<qint64>(request.cap)},
               {"next", static_cast<qint64>(request.firstStep + request.cap)}});
    return Exported{Tr::tr("The cap on steps, %1, was reached: the search goes on beyond them.")
                        .arg(fullCount(request.cap))};
}

QString storyOf(const Scene& scene) {
    QStringList lines = QStringList{scene.caption()} + scene.evidence;
    if (!scene.next.isEmpty())
        lines << Tr::tr("Next: %1").arg(scene.next);
    return lines.join(u'\n');
}

QString cutName(const Kind& kind, TechniqueId technique) {
    return technique == kByTheRules ? "rules" : kind.techniques()[technique].name;
}

} // namespace huisu
