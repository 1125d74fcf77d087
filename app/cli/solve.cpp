#include "app/cli/commands.h"
#include "app/common/console.h"
#include "app/common/inputs.h"
#include "app/common/progress_line.h"
#include "app/common/search_options.h"
#include "core/io/files.h"
#include "core/language/tr.h"
#include "core/platform/terminal.h"
#include "core/runner/batch.h"

#include <QHash>

namespace huisu {

namespace {

struct SolveRequest {
    QStringList files;
    ReadOptions how;
    SearchOptions search;
    TextFormat format = TextFormat::Contest;
    QString outputPath;
    bool statistics = false;
};

Result<SolveRequest> solveRequestOf(const Arguments& arguments) {
    const Options options = arguments.options();
    const auto how = readOptionsOf(arguments);
    if (!how)
        return failure(how.error());
    const auto search = SearchOptions::of(arguments);
    if (!search)
        return failure(search.error());
    const auto format = choiceOption(options, "format", {"contest", "text", "json"});
    if (!format)
        return failure(format.error());
    const QStringList files = arguments.positional();
    return SolveRequest{files.isEmpty() ? QStringList("-") : files,
                        *how,
                        *search,
                        static_cast<TextFormat>(format->value_or(0)),
                        options.value("output"),
                        options.contains("stats")};
}

Result<Source> readInput(const QString& path, const ReadOptions& how) {
    if (path != "-")
        return readSourceFile(path, how);
    return readStandardInput().and_then([&](const QByteArray& bytes) { return readSourceBytes(bytes, how); });
}

class SolveCommand {
public:
    explicit SolveCommand(SolveRequest request) : request_(std::move(request)) {}

    int run() {
        for (const QString& path : std::as_const(request_.files)) {
            if (const auto safe = protectInput(path, request_.outputPath); !safe)
                return complain(safe.error(), request_.outputPath);
            if (const auto added = addFile(path); !added)
                return complain(added.error());
        }
        // A lone bad puzzle has no place to keep among other answers.
        if (reports_.size() == 1 && badInput_ && request_.format != TextFormat::Json)
            return BadInput;

        const Limits limits{.stop = &stopOnInterrupt(),
                            .seconds = request_.search.timeLimit,
                            .progress = [this](const Tally& tally) { showProgress(tally); }};
        solveAll(reports_, limits, request_.search.threads, [this](std::size_t index) { answer(index); });
        if (const auto written = finishOutput(); !written)
            return complain(written.error(), request_.outputPath);
        if (badInput_)
            return BadInput;
        return stopped_ ? StoppedByLimit : Success;
    }

private:
    Result<void> addFile(const QString& path) {
        const QString name = path == "-" ? "<stdin>" : path;
        const auto source = readInput(path, request_.how);
        if (!source) {
            addInvalid(request_.how.kind, source.error(), name);
            return {};
        }
        const auto settings =
            request_.search.settingsFor(*source->kind, source->kind->techniquesOf(Strategy::Fast));
        if (!settings)
            return failure(settings.error());
        for (std::size_t index = 0; index < source->entries.size(); ++index) {
            const Entry& entry = source->entries[index];
            const std::vector<Diagnostic> warnings = printWarnings(*source, index, name);
            if (const auto puzzle = source->document ? entry.puzzle.and_then(finishedPuzzle) : entry.puzzle)
                reports_.push_back({.puzzle = *puzzle, .settings = *settings, .warnings = warnings});
            else
                addInvalid(source->kind, puzzle.error(), name);
        }
        return {};
    }

    void addInvalid(const Kind* kind, const Diagnostic& error, const QString& name) {
        complain(error, name);
        badInput_ = true;
        standIns_[reports_.size()] = invalidPuzzleText(kind, error.forTerminal(name), request_.format);
        reports_.emplace_back();
    }

    void showProgress(const Tally& tally) {
        progress_.show(Tr::tr("%1 of %2 answered, %3 nodes, %4 s (Ctrl-C stops)")
                           .arg(answered_.load())
                           .arg(reports_.size())
                           .arg(tally.nodes)
                           .arg(progress_.seconds(), 0, 'f', 1));
    }

    void answer(std::size_t index) {
        const Report& report = reports_[index];
        const bool spaced = request_.format == TextFormat::Readable && index > 0;
        const QString text =
            (spaced ? "\n" : "") + (report.puzzle ? report.text(request_.format) : standIns_[index]);
        ++answered_;
        progress_.clear();
        if (request_.outputPath.isEmpty())
            printOut(text);
        else
            output_ += text.toUtf8();
        if (report.failure)
            complain(*report.failure);
        if (report.puzzle && request_.format != TextFormat::Readable)
            printOtherRulesHint(report);
        if (report.puzzle && request_.statistics)
            printError(report.statistics());
        stopped_ = stopped_ || (report.puzzle && report.outcome.status == Status::Stopped);
    }

    [[nodiscard]] Result<void> finishOutput() const {
        return request_.outputPath.isEmpty() ? checkStandardOutput()
                                             : writeFile(request_.outputPath, output_);
    }

    SolveRequest request_;
    std::vector<Report> reports_;
    QHash<std::size_t, QString> standIns_; ///< the output for the reports that have no puzzle
    QByteArray output_;
    ProgressLine progress_;
    std::atomic<std::size_t> answered_ = 0;
    bool badInput_ = false;
    bool stopped_ = false;
};

} // namespace

int runSolve(const QStringList& commandLine) {
    Arguments arguments(
        "solve [OPTION...] [FILE...]",
        Tr::tr("Solves every puzzle in the files, or in standard input once it closes, and prints the "
               "answers in order.\nExit status: 0 all answered, 2 bad input or usage, 3 "
               "stopped by a limit."));
    arguments.add({{"format", "contest|text|json", Tr::tr("the form of the answers; by default contest")},
                   {"output", "FILE", Tr::tr("write the answers there")},
                   {"stats", {}, Tr::tr("print nodes, cuts and time on standard error")}});
    SearchOptions::addTo(arguments);
    addPuzzleOptions(arguments);
    return arguments.run(commandLine, [](const Arguments& given) {
        return solveRequestOf(given).map(
            [](const SolveRequest& request) { return SolveCommand(request).run(); });
    });
}

} // namespace huisu
