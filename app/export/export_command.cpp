#include "app/export/export_command.h"

#include "app/common/console.h"
#include "app/common/inputs.h"
#include "app/common/progress_line.h"
#include "app/common/search_options.h"
#include "core/language/tr.h"
#include "core/platform/terminal.h"
#include "core/runner/batch.h"
#include "ui/export/formats.h"

namespace huisu {

namespace {

const QStringList kContentNames = {"solution", "search", "tree", "lesson"};

Result<Format> chosenFormat(const Options& options) {
    const auto named = choiceOption(options, "content", kContentNames);
    if (!named)
        return failure(named.error());
    const auto content = *named ? std::optional(static_cast<Content>(**named)) : std::nullopt;
    const std::vector<Format> formats = allFormats();
    if (const std::optional<int> index = findFormat(options["export"], content))
        return formats[*index];

    QStringList extensions;
    for (const Format& format : formats) {
        if (content.value_or(format.content) == format.content)
            extensions << '.' + format.extension;
    }
    extensions.removeDuplicates();
    return failure(
        Tr::tr("the name \"%1\" must end with one of: %2").arg(options["export"], extensions.join(' ')));
}

/// The options that shape the export, apart from the puzzle and its search.
Result<ExportRequest> shapedRequest(const Options& options, const Format& format) {
    if (options.contains("from") && format.content != Content::Search)
        return failure(Tr::tr("--from needs --content search"));
    if (options.contains("cap") && format.highestCap == 0)
        return failure(Tr::tr("--cap needs --content search or --content tree"));
    const auto first = numberOption(options, "from", 0, std::numeric_limits<int>::max());
    const auto cap = numberOption(options, "cap", 1, format.highestCap);
    const auto theme = choiceOption(options, "theme", {"light", "dark"});
    for (const auto& value : {first, cap, theme}) {
        if (!value)
            return failure(value.error());
    }
    return ExportRequest{.title = options.value("title"),
                         .firstStep = static_cast<StepNumber>(first->value_or(0)),
                         .cap = static_cast<std::uint64_t>(cap->value_or(format.usualCap)),
                         .theme = *theme == 1 ? Theme::dark() : Theme::light()};
}

class ExportCommand {
public:
    ExportCommand(const Arguments& arguments, Format format, ExportRequest request)
        : arguments_(arguments), format_(std::move(format)), request_(std::move(request)) {}

    int run(const ReadOptions& how, const SearchOptions& search) {
        const QString input = arguments_.positional().front();
        const auto source = readSourceFile(input, how);
        if (!source)
            return complain(source.error(), input);
        if (const auto taken = takePuzzle(*source, input); !taken)
            return complain(taken.error(), input);
        const auto settings = settingsOf(*source, search);
        if (!settings)
            return complain(settings.error());
        request_.settings = *settings;
        if (format_.content == Content::Solution)
            solve(search);
        return write();
    }

private:
    Result<PuzzlePtr> takePuzzle(const Source& source, const QString& input) {
        const auto count = static_cast<int>(source.entries.size());
        const auto picked = numberOption(arguments_.options(), "pick", 1, count);
        if (!picked)
            return failure(picked.error());
        if (count > 1 && !*picked)
            complain(
                {Tr::tr("warning: the first of %1 puzzles is exported; --pick chooses another").arg(count)},
                input);
        const std::size_t index = picked->value_or(1) - 1;
        const Entry& entry = source.entries[index];
        if (index > 0)
            printWarnings(warningsIn(source.passedOver), input);
        printWarnings(source, index, input);
        if (!entry.puzzle)
            return failure(entry.puzzle.error());
        request_.puzzle = *entry.puzzle;
        if (format_.content == Content::Lesson) {
            request_.lesson = source.document.value_or(Contents()).lesson.value_or(Lesson());
            request_.title = request_.title.isEmpty() ? request_.lesson.heading() : request_.title;
            return request_.puzzle;
        }
        if (request_.title.isEmpty())
            request_.title = source.document ? source.document->title : entry.title;
        return finishedPuzzle(request_.puzzle);
    }

    /// A search is exported as the window would show it, and a solution is found the fast way.
    [[nodiscard]] Result<Settings> settingsOf(const Source& source, SearchOptions search) const {
        const Kind& kind = *source.kind;
        if (format_.content == Content::Solution)
            return search.settingsFor(kind, kind.techniquesOf(Strategy::Fast));
        if (!source.document)
            return search.settingsFor(kind, kind.techniquesOf(Strategy::Textbook));
        search.counting = search.counting || source.document->counting;
        return search.settingsFor(kind, source.document->techniques);
    }

    void solve(const SearchOptions& search) {
        std::vector<Report> reports = {{request_.puzzle, request_.settings}};
        const auto show = [this](const Tally& tally) {
            line_.show(Tr::tr("Solving: %1 nodes (Ctrl-C cancels)").arg(tally.nodes));
        };
        solveAll(reports, {.stop = &stop_, .seconds = search.timeLimit, .progress = show}, search.threads,
                 [](std::size_t) {});
        request_.report = reports.front();
        if (const std::optional<Diagnostic>& failure = request_.report->failure)
            complain(*failure);
        printOtherRulesHint(*request_.report);
    }

    int write() {
        const QString path = arguments_.options()["export"];
        const auto show = [this](int percent) {
            line_.show(Tr::tr("Exporting: %1% (Ctrl-C cancels)").arg(percent));
        };
        const auto exported = exportToFile(format_, request_, path, Progress::inPercent(stop_, show));
        line_.clear();
        if (!exported) {
            complain(exported.error(), path);
            return stop_.requested() ? StoppedByLimit : BadInput;
        }
        const bool stopped = request_.report && request_.report->outcome.status == Status::Stopped;
        if (const QString remark = stopped ? request_.report->verdict() : exported->remark; !remark.isEmpty())
            complain({remark}, path);
        return stopped ? StoppedByLimit : Success;
    }

    const Arguments& arguments_;
    Format format_;
    ExportRequest request_;
    const Stop& stop_ = stopOnInterrupt();
    ProgressLine line_;
};

} // namespace

void addExportOptions(Arguments& arguments) {
    arguments.add({
        {"export", "OUT",
         Tr::tr("write OUT and exit; its extension picks the format: .out .txt .json .png .svg .pdf .gif "
                ".html .jsonl .dot")},
        {"content", kContentNames.join('|'),
         Tr::tr("what to export: .gif can hold the search, .svg the tree, and .pdf and .html a lesson")},
        {"from", "STEP", Tr::tr("the first step of the search to export")},
        {"cap", "N", Tr::tr("the most steps or nodes to export")},
        {"pick", "N", Tr::tr("which puzzle of a file of many to export")},
        {"title", "TEXT", Tr::tr("the title on the export")},
        {"theme", "light|dark", Tr::tr("the colours of exported pictures")},
    });
}

int runExport(const Arguments& arguments) {
    const Options options = arguments.options();
    if (arguments.positional().size() != 1)
        return complain({Tr::tr("--export needs exactly one puzzle file")});
    if (const auto safe = protectInput(arguments.positional().front(), options["export"]); !safe)
        return complain(safe.error(), options["export"]);
    const auto format = chosenFormat(options);
    if (!format)
        return complain(format.error());
    const auto request = shapedRequest(options, *format);
    if (!request)
        return complain(request.error());
    const auto how = readOptionsOf(arguments);
    if (!how)
        return complain(how.error());
    const auto search = SearchOptions::of(arguments);
    return search ? ExportCommand(arguments, *format, *request).run(*how, *search) : complain(search.error());
}

} // namespace huisu
