// Measures the real window during a long search: how long the event loop is blocked, how soon Stop takes
// effect, how long seeks and frames take, and how much memory it holds.

#include "app/common/console.h"
#include "app/common/search_options.h"
#include "core/contract/search.h"
#include "core/search/random.h"
#include "core/search/slicer.h"
#include "tests/bench/memory.h"
#include "tests/support/test_window.h"

#include <QApplication>
#include <QTest>

#include <cstdio>

namespace huisu::bench {

namespace {

void runUntil(const std::function<bool()>& done) {
    while (!done())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void searchUnthrottled(test::TestWindow& window, double seconds, StepNumber steps) {
    QTimer heartbeat;
    Stopwatch sinceBeat;
    double longestGap = 0;
    QObject::connect(&heartbeat, &QTimer::timeout,
                     [&] { longestGap = qMax(longestGap, std::exchange(sinceBeat, {}).seconds()); });
    heartbeat.start(1);
    window.setSpeed(kUnthrottled);
    window.click("run");
    const Stopwatch clock;
    WatchSession& watch = window.watchSession();
    runUntil([&] { return clock.seconds() > seconds / 4 || !watch.isRunning(); });
    const double earlyMemory = megabytesOf("VmRSS:");
    runUntil(
        [&] { return (clock.seconds() > seconds && watch.step().number >= steps) || !watch.isRunning(); });
    std::printf("searched           %llu steps in %.1f s%s\n",
                static_cast<unsigned long long>(watch.step().number), clock.seconds(),
                watch.isRunning() ? "" : ", to the end");
    std::printf("longest block      %.1f ms\n", longestGap * 1000);
    std::printf("memory             %.0f MB early on, %.0f MB at the end\n", earlyMemory,
                megabytesOf("VmRSS:"));

    // The worker answers in order, so its answer to a peek shows that it has stopped searching.
    const Stopwatch stopping;
    bool idle = false;
    QObject::connect(&watch.runner(), &SearchRunner::peeked, &heartbeat, [&] { idle = true; });
    window.click("stop");
    watch.runner().peek(0);
    runUntil([&] { return idle; });
    std::printf("stop               %.1f ms\n", stopping.seconds() * 1000);
}

void seekAndPaint(test::TestWindow& window) {
    constexpr int kSeeks = 200;
    WatchSession& watch = window.watchSession();
    const StepNumber searched = watch.step().number;
    Random random(1);
    std::vector<double> seeks;
    std::vector<double> frames;
    for (int i = 0; i < kSeeks; ++i) {
        const Stopwatch seek;
        watch.go(toStep(random.seed() % (searched + 1)));
        runUntil([&] { return !watch.isRunning(); });
        seeks.push_back(seek.seconds() * 1000);
        QCoreApplication::processEvents();
        const Stopwatch frame;
        window.repaint();
        frames.push_back(frame.seconds() * 1000);
    }
    std::ranges::sort(seeks);
    std::ranges::sort(frames);
    std::printf("seek               median %.1f ms, worst %.1f ms\n", seeks[kSeeks / 2], seeks.back());
    std::printf("whole-window frame median %.1f ms, worst %.1f ms at %dx%d\n", frames[kSeeks / 2],
                frames.back(), window.width(), window.height());
    std::printf("peak memory        %.0f MB\n", megabytesOf("VmHWM:"));
}

int run(const QStringList& commandLine) {
    Arguments arguments("FILE [OPTION...]",
                        "Watches the file's first puzzle at full speed, by default for 10 s.");
    arguments.add({"steps", "N", "go on for at least this many steps"});
    SearchOptions::addTo(arguments);
    const auto proceed = arguments.parse(commandLine);
    if (!proceed || !*proceed)
        return proceed ? Success : complain(proceed.error());
    const auto search = SearchOptions::of(arguments);
    const auto puzzle = readSourceFile(arguments.positional().value(0)).and_then([](const Source& source) {
        return source.entries.front().puzzle;
    });
    if (!search || !puzzle)
        return complain(search ? puzzle.error() : search.error());
    const Kind& kind = (*puzzle)->kind();
    const auto settings = search->settingsFor(kind, kind.techniquesOf(Strategy::Textbook));
    if (!settings)
        return complain(settings.error());

    const test::ScratchHome home;
    test::TestWindow window;
    window.resize(1920, 1080);
    window.workspace().replacePuzzle(*puzzle);
    window.workspace().document().setSearch(settings->techniques, settings->counting);
    window.trigger(Command::WatchMode);
    QTest::qWait(500);
    searchUnthrottled(window, search->timeLimit.value_or(10),
                      arguments.options().value("steps").toULongLong());
    seekAndPaint(window);
    return Success;
}

} // namespace

} // namespace huisu::bench

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    return huisu::bench::run(QCoreApplication::arguments().mid(1));
}
