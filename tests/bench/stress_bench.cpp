// Measures the stress tester's own cost: making a puzzle, solving it, starting and ending a process, and
// checking an answer. The program under test ends at once, and the right answer is checked in place of
// its output.

#include "core/documents/source.h"
#include "core/judge/stress.h"
#include "core/puzzles/puzzles.h"

#include <QCoreApplication>

#include <cstdio>

int main(int argc, char** argv) {
    using namespace huisu;
    const QCoreApplication application(argc, argv);
    const Stop never;
    const judge::Program program = judge::Program::prepare({{CONTESTANT, "mayan", "silent"}}, never).value();
    std::printf("%-12s %6s %9s %15s\n", "puzzle", "runs", "ms a run", "in the process");
    for (const Kind* kind : allKinds()) {
        const judge::Examiner* examiner = &kind->examiner();
        double inProcess = 0;
        const auto instantlyRight = [&](const judge::Case& test) {
            return program.run(test, never).map([&](judge::Attempt trial) {
                inProcess += trial.usage.seconds;
                trial.judgement = test.check(test.answer());
                return trial;
            });
        };
        const Stopwatch watch;
        const int runs = judge::stress(*examiner, instantlyRight, {}, never).value().passed;
        std::printf("%-12s %6d %9.2f %15.2f\n", qPrintable(examiner->kind.id()), runs,
                    1000 * watch.seconds() / runs, 1000 * inProcess / runs);
    }
}
