#include "app/common/search_options.h"
#include "app/export/export_command.h"
#include "core/language/tr.h"
#include "core/platform/display.h"
#include "core/platform/terminal.h"
#include "core/puzzles/puzzles.h"
#include "core/workspace/watch_session.h"
#include "ui/window/main_window.h"
#include "ui/window/preferences.h"

#include <QApplication>
#include <QFont>
#include <QLoggingCategory>

namespace huisu {

namespace {

Result<std::optional<StepNumber>> stepOption(const Options& options) {
    if (!options.contains("step"))
        return std::nullopt;
    if (options.contains("watch"))
        return failure(Tr::tr("--step opens the search at rest, and --watch runs it"));
    bool isNumber = false;
    const StepNumber step = options["step"].toULongLong(&isNumber);
    if (!isNumber)
        return failure(
            Tr::tr("--step needs a whole number from 0 up, not \"%1\"").arg(shortened(options["step"])));
    return step;
}

/// Fails for an option that would have no effect.
Result<void> checkOptions(const Arguments& arguments) {
    const Options options = arguments.options();
    if (options.contains("export")) {
        for (const char* name : {"watch", "step", "program"}) {
            if (options.contains(name))
                return failure(Tr::tr("--%1 opens the window, and --export does not").arg(name));
        }
        return {};
    }
    const QStringList ofWindow{"watch",   "step",  "puzzle", "strategy", "with",
                               "without", "count", "memory", "language", "program"};
    QStringList ofReading;
    for (const Kind* kind : allKinds())
        std::ranges::transform(kind->options(), std::back_inserter(ofReading), &OptionSpec::name);
    for (const QString& name : options.keys()) {
        if (ofReading.contains(name) && arguments.positional().isEmpty())
            return failure(Tr::tr("--%1 needs a puzzle file").arg(name));
        if (!ofReading.contains(name) && !ofWindow.contains(name))
            return failure(Tr::tr("--%1 needs --export").arg(name));
    }
    if (options.contains("program") && (options.contains("watch") || options.contains("step")))
        return failure(
            Tr::tr("--watch and --step open Huisu's own search, and --program that of your program"));
    return stepOption(options).map([](const auto& /*step*/) {});
}

/// Applies the command line to what the window has opened.
void beginAsAsked(MainWindow& window, const SearchOptions& search, const Arguments& arguments) {
    const Options options = arguments.options();
    Workspace& workspace = window.workspace();
    const auto settings = search.settingsFor(workspace.document().kind(), workspace.settings().techniques);
    if (!settings)
        return workspace.notify({Notice::Error, settings.error().message});
    if (options.contains("memory"))
        workspace.setMemoryCap(settings->memoryCap);
    if (settings->techniques != workspace.settings().techniques || settings->counting)
        workspace.document().setSearch(settings->techniques, settings->counting);
    if (options.contains("program")) {
        const bool hasFile = !arguments.positional().isEmpty();
        const Kind* kind = hasFile || options.contains("puzzle") ? &workspace.document().kind() : nullptr;
        workspace.testProgram({{{options["program"]}}, kind}, hasFile);
    } else if (const std::optional<StepNumber> step = stepOption(options).value()) {
        workspace.perform(Command::WatchMode);
        workspace.watchSession().go(toStep(*step));
    } else if (options.contains("watch")) {
        workspace.perform(Command::WatchMode);
        workspace.watchSession().play();
    }
}

Result<int> showWindow(const Arguments& arguments, bool languageGiven) {
    const auto how = readOptionsOf(arguments);
    if (!how)
        return failure(how.error());
    const auto search = SearchOptions::of(arguments);
    if (!search)
        return failure(search.error());
    if (arguments.positional().size() > 1)
        return failure(Tr::tr("the window opens one file at a time"));
    if (const auto preferred = Preferences::language(); preferred && !languageGiven)
        setLanguage(*preferred);

    MainWindow window;
    window.show();
    window.recover();
    const auto begin = [&] { beginAsAsked(window, *search, arguments); };
    if (arguments.positional().isEmpty()) {
        if (how->kind != nullptr)
            window.workspace().selectKind(*how->kind);
        begin();
    } else {
        window.files().open(arguments.positional().front(), *how, begin);
    }
    return QApplication::exec();
}

int run(const QStringList& commandLine, bool canShowWindow) {
    const bool languageGiven = startApplication("huisu", commandLine).has_value();
    Arguments arguments("[OPTION...] [FILE]",
                        Tr::tr("Draw a puzzle, watch the backtracking search solve it, and export the "
                               "solution.\nWithout a file, the window opens on an example."));
    arguments.add({"watch", {}, Tr::tr("start the animated search at once")});
    arguments.add(
        {"step", "N", Tr::tr("open the search at rest on step N, numbered as in the JSON Lines export")});
    arguments.add(
        {"program", "SOURCE", Tr::tr("test your C or C++ file, and show its own search of the puzzle")});
    addExportOptions(arguments);
    SearchOptions::addTo(arguments);
    addPuzzleOptions(arguments);
    return arguments.run(commandLine, [=](const Arguments& given) {
        return checkOptions(given).and_then([&]() -> Result<int> {
            if (given.options().contains("export"))
                return runExport(given);
            if (!canShowWindow)
                return failure(
                    Tr::tr("there is no display to open the window on; --export works without one"));
            return showWindow(given, languageGiven);
        });
    });
}

void useSansSerif() {
    const QStringList typefaces = sansSerifTypefaces();
    if (typefaces.isEmpty())
        return;
    const QFont usual = QApplication::font();
    // Menus and lists keep the system's typeface, as long as that is installed.
    QFont::insertSubstitutions(usual.family(), typefaces);
    QApplication::setFont(QFont(typefaces, usual.pointSize()));
}

bool asksOnlyForOutput(const QStringList& commandLine) {
    return std::ranges::any_of(commandLine, [](const QString& argument) {
        return argument.startsWith("--export") || argument == "--help" || argument == "-h" ||
               argument == "--version";
    });
}

} // namespace

} // namespace huisu

int main(int argc, char** argv) {
    const QStringList commandLine = huisu::argumentsOf(argc, argv);
    const bool canShowWindow = huisu::hasDisplay() && !huisu::asksOnlyForOutput(commandLine);
    if (!canShowWindow)
        huisu::doWithoutDisplay();
    // Qt would take options such as --title for its own, so it is given none.
    int qtArgumentCount = 1;
    // Even off screen Qt looks for a desktop session, and warns a script that has none.
    QLoggingCategory::setFilterRules(canShowWindow ? "" : "default.warning=false");
    const QApplication application(qtArgumentCount, argv);
    QLoggingCategory::setFilterRules({});
    huisu::useSansSerif();
    QApplication::setOrganizationName("huisu");
    QApplication::setDesktopFileName("huisu");
    return huisu::run(commandLine, canShowWindow);
}
