#include "core/api/huisu.h"

#include "core/documents/source.h"
#include "core/puzzles/puzzles.h"
#include "core/runner/batch.h"

namespace huisu {

namespace {

bool isPuzzleOption(const QString& name) {
    return std::ranges::any_of(allKinds(), [&](const Kind* kind) {
        return std::ranges::count(kind->options(), name, &OptionSpec::name) > 0;
    });
}

Result<ReadOptions> readOptionsFrom(const v1::SolveOptions& options) {
    Options rules;
    for (const auto& [key, value] : options.rules) {
        const QString name = QString::fromStdString(key);
        if (!isPuzzleOption(name))
            return failure(QString("no puzzle has the option \"%1\"").arg(name));
        rules[name] = QString::fromStdString(value);
    }
    if (options.puzzle.empty())
        return ReadOptions{nullptr, rules};
    return findKind(QString::fromStdString(options.puzzle)).map([&](const Kind* kind) {
        return ReadOptions{kind, rules};
    });
}

v1::Answer invalidAnswer(const Kind* kind, const Diagnostic& error) {
    const QString message = error.forTerminal("input");
    return {v1::Answer::Status::Invalid, invalidPuzzleText(kind, message, TextFormat::Contest).toStdString(),
            invalidPuzzleText(kind, message, TextFormat::Json).toStdString(), message.toStdString()};
}

v1::Answer answerOf(const Report& report) {
    using Promised = v1::Answer::Status;
    const Status status = report.outcome.status;
    return {.status = status == Status::Solved       ? Promised::Solved
                      : status == Status::Unsolvable ? Promised::Unsolvable
                                                     : Promised::Stopped,
            .contest = report.text(TextFormat::Contest).toStdString(),
            .json = report.text(TextFormat::Json).toStdString(),
            .error = report.failure ? report.failure->message.toStdString() : std::string(),
            .nodes = report.outcome.tally.nodes};
}

Result<std::vector<v1::Answer>> answersTo(std::string_view text, const v1::SolveOptions& options) {
    const auto source = readOptionsFrom(options).and_then(
        [&](const ReadOptions& how) { return readSourceBytes(QByteArrayView(text).toByteArray(), how); });
    if (!source)
        return failure(source.error());

    const Settings settings{.techniques = source->kind->techniquesOf(Strategy::Fast),
                            .counting = options.count};
    std::vector<Answer> answers;
    std::vector<Report> reports;
    for (const Entry& entry : source->entries) {
        const Result<PuzzlePtr> puzzle = entry.puzzle.and_then(finishedPuzzle);
        reports.push_back({.puzzle = puzzle.value_or(nullptr),
                           .settings = settings,
                           .warnings = source->warningsOf(reports.size())});
        answers.push_back(puzzle ? Answer() : invalidAnswer(source->kind, puzzle.error()));
    }
    const Limits limits{.seconds = options.timeLimit > 0 ? std::optional(options.timeLimit) : std::nullopt};
    solveAll(reports, limits, std::max(1, options.threads), [&](std::size_t index) {
        if (reports[index].puzzle)
            answers[index] = answerOf(reports[index]);
    });
    return answers;
}

} // namespace

std::vector<v1::Answer> v1::solve(std::string_view text, const SolveOptions& options) {
    auto answers = withinMemory([&] { return answersTo(text, options); });
    return answers ? std::move(*answers) : std::vector{invalidAnswer(nullptr, answers.error())};
}

std::string v1::version() {
    return HUISU_VERSION;
}

} // namespace huisu
