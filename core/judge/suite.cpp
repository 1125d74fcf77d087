#include "core/judge/suite.h"

#include "core/io/files.h"
#include "core/language/tr.h"

#include <QDir>

#include <algorithm>

namespace huisu::judge {

namespace {

class SuiteBuilder {
public:
    SuiteBuilder(const Generator& generator, int size, Random& random)
        : generator_(generator), size_(size), random_(random) {}

    /// Traps take at most half of the suite, or two thirds of a contest's; the rest is for grading.
    Result<void> addTraps() {
        const Examiner& examiner = generator_.examiner();
        const bool forContest = generator_.isForContest();
        for (const Mistake& mistake : forContest ? examiner.mistakes() : seededMistakesOf(examiner)) {
            const auto trap = (forContest ? 3 * count() < 2 * size_ - 2 : 2 * count() + 1 < size_)
                                  ? generator_.trap(mistake, random_)
                                  : std::nullopt;
            if (!trap)
                return failure(trap.error());
            if (!*trap && std::ranges::count(suite_.uncaught, mistake.name, &Mistake::name) == 0)
                suite_.uncaught.push_back(mistake);
            if (*trap && !holds(**trap))
                add(SuiteTest::measure(**trap, generator_.stop()));
        }
        return {};
    }

    Result<void> addGraded() {
        constexpr int kUnsolvableEvery = 4;
        const int wanted = size_ - count();
        for (int step = 0; step < wanted; ++step) {
            const int level = wanted == 1 ? kTopLevel : step * kTopLevel / (wanted - 1);
            const auto test =
                hardEnough({.level = level, .solvable = (wanted - step) % kUnsolvableEvery != 2});
            if (!test)
                return failure(test.error());
            add(*test);
        }
        return {};
    }

    Result<Suite> finish() {
        // A measurement that was cut short would put its test in the wrong place.
        if (generator_.stop().requested())
            return failure(Tr::tr("stopped"));
        return std::move(suite_);
    }

private:
    [[nodiscard]] int count() const { return static_cast<int>(suite_.tests.size()); }
    [[nodiscard]] bool holds(const Case& test) const { return texts_.contains(test.puzzle->text()); }

    void add(const SuiteTest& entry) {
        texts_.insert(entry.test.puzzle->text());
        suite_.tests.insert(std::ranges::upper_bound(suite_.tests, entry.nodes, {}, &SuiteTest::nodes),
                            entry);
    }

    /// Aims at twice the nodes for every five levels, and settles for the hardest of a few tries.
    Result<SuiteTest> hardEnough(Sketch sketch) {
        constexpr int kTries = 12;
        const std::uint64_t most =
            generator_.isForContest() ? generator_.examiner().contestNodes / 10 : kSuiteNodeCap;
        const std::uint64_t wanted = std::min(std::uint64_t{1} << sketch.level / 5, most);
        SuiteTest hardest;
        for (int tries = 0; tries < kTries && hardest.nodes < wanted; ++tries) {
            auto entry = fresh(sketch).map(
                [this](const Case& test) { return SuiteTest::measure(test, generator_.stop()); });
            if (!entry)
                return entry;
            if (entry->nodes >= hardest.nodes)
                hardest = *entry;
            sketch.level = std::min(sketch.level + 4, kTopLevel);
        }
        return hardest;
    }

    Result<Case> fresh(Sketch sketch) {
        constexpr int kTries = 200;
        for (int tries = 0; tries < kTries; ++tries) {
            auto test = generator_.make(sketch, random_);
            if (!test || !holds(*test))
                return test;
            sketch.level = std::min(sketch.level + 1, kTopLevel);
        }
        return failure(Tr::tr("these wishes seem to allow only %n different puzzle(s)", nullptr, count()));
    }

    const Generator& generator_;
    int size_;
    Random& random_;
    Suite suite_;
    QSet<QString> texts_;
};

} // namespace

QString suiteTestName(const Kind& kind, std::size_t index) {
    return kind.id() + QString::number(index + 1).rightJustified(2, '0');
}

QString Suite::nameOf(std::size_t index) const {
    return suiteTestName(tests[index].test.puzzle->kind(), index);
}

Result<void> Suite::save(const QString& folder) const {
    QMap<QString, QByteArray> files;
    for (std::size_t index = 0; index < tests.size(); ++index) {
        files[nameOf(index) + ".in"] = tests[index].test.puzzle->text().toUtf8();
        files[nameOf(index) + ".out"] = tests[index].test.answer().toUtf8();
    }
    return writeFiles(folder, files);
}

QString Suite::noteOnOthersIn(const QString& folder) const {
    QStringList others = QDir(folder).entryList({"*.in"}, QDir::Files, QDir::Name);
    for (std::size_t index = 0; index < tests.size(); ++index)
        others.removeOne(nameOf(index) + ".in");
    if (others.isEmpty())
        return {};
    return Tr::tr("The folder also holds %n older test(s), which a judge would run too: %1", nullptr,
                  static_cast<int>(others.size()))
        .arg(shortened(others.join(", ")));
}

Result<Suite> makeSuite(const Generator& generator, int size, Random& random) {
    SuiteBuilder builder(generator, size, random);
    return builder.addTraps().and_then([&] { return builder.addGraded(); }).and_then([&] {
        return builder.finish();
    });
}

} // namespace huisu::judge
