#include "core/contract/report.h"

#include "core/contract/phrases.h"
#include "core/contract/puzzle.h"
#include "core/language/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace huisu {

namespace {

QString statusName(Status status) {
    switch (status) {
    case Status::Solved: return "solved";
    case Status::Unsolvable: return "unsolvable";
    case Status::Stopped: break;
    }
    return "stopped";
}

QString jsonLine(const QJsonObject& object) {
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)) + '\n';
}

QString contestText(const Report& report) {
    const Outcome& outcome = report.outcome;
    const bool stopped = outcome.status == Status::Stopped;
    if (report.settings.counting)
        return QString(stopped ? "at least %1\n" : "%1\n").arg(outcome.tally.solutions);
    if (stopped)
        return "stopped\n";
    return outcome.solution ? report.puzzle->contestAnswer(*outcome.solution) : "-1\n";
}

QString readableText(const Report& report) {
    const bool showsAnswer = report.outcome.solution && !report.settings.counting;
    return report.verdict() + '\n' +
           (showsAnswer ? report.puzzle->readableAnswer(*report.outcome.solution) : "");
}

QString jsonText(const Report& report) {
    const Outcome& outcome = report.outcome;
    QJsonObject object = outcome.solution && !report.settings.counting
                             ? report.puzzle->jsonAnswer(*outcome.solution)
                             : QJsonObject();
    object["puzzle"] = report.puzzle->kind().id();
    object["status"] = statusName(outcome.status);
    object["nodes"] = static_cast<qint64>(outcome.tally.nodes);
    object["seconds"] = outcome.seconds;
    if (report.settings.counting)
        object["count"] = static_cast<qint64>(outcome.tally.solutions);
    QJsonArray warnings;
    for (const Diagnostic& warning : report.warnings)
        warnings.append(
            QJsonObject{{"line", warning.line}, {"column", warning.column}, {"text", warning.message}});
    if (!warnings.isEmpty())
        object["warnings"] = warnings;
    return jsonLine(object);
}

} // namespace

QString Report::text(TextFormat format) const {
    switch (format) {
    case TextFormat::Readable: return readableText(*this);
    case TextFormat::Json: return jsonText(*this);
    case TextFormat::Contest: break;
    }
    return contestText(*this);
}

QString Report::verdict() const {
    const std::uint64_t count = outcome.tally.solutions;
    if (outcome.status == Status::Unsolvable)
        return joined(Tr::tr("Proved impossible: there is no solution."), puzzle->otherRulesHint());
    if (settings.counting && outcome.status == Status::Stopped)
        return Tr::tr("Stopped. Solutions: at least %1.").arg(count);
    if (settings.counting && count == 1)
        return Tr::tr("There is exactly one solution.");
    if (settings.counting)
        return Tr::tr("There are %1 solutions.").arg(count);
    if (outcome.status == Status::Solved)
        return Tr::tr("Solved.");
    return outcome.solution ? Tr::tr("Stopped. This is the best so far, and is not proved to be the best.")
                            : Tr::tr("Stopped before an answer was found.");
}

QString Report::statistics() const {
    QString lines =
        QString("nodes: %1\nseconds: %2\n").arg(outcome.tally.nodes).arg(outcome.seconds, 0, 'f', 6);
    for (const Technique& technique : puzzle->kind().techniques()) {
        if (settings.techniques.has(technique) && technique.role != Technique::Role::Ordering)
            lines += QString("%1: %2\n").arg(technique.name).arg(outcome.tally.uses[technique]);
    }
    return lines + QString("dead-ends: %1\n").arg(outcome.tally.uses[kByTheRules]);
}

QString invalidPuzzleText(const Kind* kind, const QString& message, TextFormat format) {
    switch (format) {
    case TextFormat::Readable: return Tr::tr("Invalid: %1").arg(message) + '\n';
    case TextFormat::Json:
        return jsonLine({{"puzzle", kind != nullptr ? QJsonValue(kind->id()) : QJsonValue()},
                         {"status", "invalid"},
                         {"nodes", 0},
                         {"seconds", 0},
                         {"error", message}});
    case TextFormat::Contest: break;
    }
    return "invalid\n";
}

} // namespace huisu
