#include "app/cli/commands.h"
#include "app/common/arguments.h"
#include "app/common/console.h"
#include "app/judge/judge_options.h"
#include "core/judge/suite.h"
#include "core/language/tr.h"
#include "core/puzzles/puzzles.h"

#include <QRandomGenerator>

namespace huisu {

namespace {

/// A wish that would be ignored is refused.
Result<void> refuseForeignWishes(const judge::Examiner& examiner, Options options) {
    for (const judge::Wish& own : examiner.wishes())
        options.remove(own.option.name);
    for (const Kind* other : allKinds()) {
        for (const judge::Wish& wish : other->examiner().wishes()) {
            if (options.contains(wish.option.name))
                return failure(Tr::tr("--%1 is for %2, not for %3")
                                   .arg(wish.option.name, other->id(), examiner.kind.id()));
        }
    }
    return {};
}

Result<void> writeSuite(const judge::Suite& suite, const QString& folder) {
    return suite.save(folder).map([&] {
        for (std::size_t index = 0; index < suite.tests.size(); ++index) {
            const auto& [test, nodes] = suite.tests[index];
            const QString effort = nodes < judge::kSuiteNodeCap ? Tr::tr("textbook nodes: %1")
                                                                : Tr::tr("textbook nodes: at least %1");
            printOut(QString("%1  %2%3\n")
                         .arg(suite.nameOf(index), effort.arg(nodes), test.solution ? "" : "  (-1)"));
        }
        for (const judge::Mistake& mistake : suite.uncaught)
            printError(Tr::tr("note: no test is aimed at this mistake: %1").arg(mistake.symptom) + '\n');
        if (const QString others = suite.noteOnOthersIn(folder); !others.isEmpty())
            printError(Tr::tr("note: %1").arg(others) + '\n');
    });
}

Result<void> generate(const judge::Examiner& examiner, const Options& options) {
    const Stop never;
    const auto generator = refuseForeignWishes(examiner, options).and_then([&] {
        return judge::Generator::create(examiner, options, never);
    });
    if (!generator)
        return failure(generator.error());
    const auto tests = numberOption(options, "tests", 1, judge::kMostTests);
    const auto seed = seedOption(options);
    if (!tests || !seed)
        return failure(tests ? seed.error() : tests.error());
    const std::uint64_t chosen = seed->value_or(QRandomGenerator::global()->generate());
    if (!*seed)
        printError(QString("--seed %1\n").arg(chosen));

    Random random(chosen);
    if (*tests || options.contains("out")) {
        return judge::makeSuite(*generator, tests->value_or(1), random)
            .and_then(
                [&](const judge::Suite& suite) { return writeSuite(suite, options.value("out", ".")); });
    }
    return generator->any(random).and_then([](const judge::Case& test) {
        printOut(test.puzzle->text());
        return checkStandardOutput();
    });
}

} // namespace

int runGenerate(const QStringList& commandLine) {
    Arguments arguments(
        "generate PUZZLE [OPTION...]",
        Tr::tr("Prints a random puzzle, or writes a suite of tests with their answers, graded "
               "from trivial to hard and aimed at the usual mistakes."));
    arguments.add({{"seed", "S",
                    Tr::tr("the same seed gives the same puzzles; by default a new one, which is printed")},
                   {"tests", "K", Tr::tr("write K tests, as PUZZLE01.in, PUZZLE01.out and so on")},
                   {"out", "DIR", Tr::tr("the folder for the tests; by default the current one")}});
    arguments.add(judge::commonWishes());
    for (const Kind* kind : allKinds()) {
        for (const judge::Wish& wish : kind->examiner().wishes())
            arguments.add(wish.option);
    }
    return arguments.run(commandLine, [](const Arguments& given) {
        return namedExaminer(given.positional())
            .and_then([&](const judge::Examiner* examiner) { return generate(*examiner, given.options()); })
            .map([]() -> int { return Success; });
    });
}

} // namespace huisu
