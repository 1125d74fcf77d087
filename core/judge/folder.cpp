#include "core/judge/folder.h"

#include "core/io/files.h"
#include "core/language/tr.h"

#include <QDir>

#include <algorithm>

namespace huisu::judge {

namespace {

/// Puts test2 before test10.
QFileInfoList inputsOf(const QDir& folder) {
    QFileInfoList inputs = folder.entryInfoList({"*.in"}, QDir::Files, QDir::Name);
    std::ranges::sort(inputs, {}, [](const QFileInfo& input) {
        QString stem = input.completeBaseName();
        while (!stem.isEmpty() && stem.back().isDigit())
            stem.chop(1);
        return std::tuple(stem, input.fileName().size(), input.fileName());
    });
    return inputs;
}

Result<Case> readTest(const QFileInfo& input, const CaseReader& read) {
    auto test = read(input.filePath());
    if (!test)
        return failure(test.error().forTerminal(input.fileName()));
    // Where there are both, the .out is likely to be some program's.
    for (const char* extension : {".ans", ".out"}) {
        if (const QString path = input.dir().filePath(input.completeBaseName() + extension);
            QFileInfo(path).isFile())
            return checkAnswerFile(*test, path).map([&] { return *test; });
    }
    return test;
}

void diagnose(std::vector<FolderTest>& tests, const Contestant& contestant, const Stop& stop) {
    Diagnosis diagnosis(contestant, stop);
    for (const FolderTest& test : tests) {
        if (test.attempt)
            diagnosis.add(*test.attempt);
    }
    constexpr int kMostDiagnosed = 50;
    int diagnosed = 0;
    for (FolderTest& test : tests) {
        if (test.attempt && !test.passed() && ++diagnosed <= kMostDiagnosed)
            test.cause = diagnosis.causeOf(*test.attempt);
    }
}

} // namespace

int FolderReport::passed() const {
    return static_cast<int>(std::ranges::count_if(tests, &FolderTest::passed));
}

QString FolderReport::summary() const {
    return Tr::tr("%1 of %n test(s) passed.", nullptr, static_cast<int>(tests.size())).arg(passed());
}

Result<void> checkAnswerFile(const Case& test, const QString& path) {
    const auto bytes = readFile(path);
    if (!bytes)
        return failure(bytes.error().forTerminal(path));
    if (const Judgement judgement = test.check(decodeBytes(*bytes)); !judgement.isRight())
        return failure(Tr::tr("%1 is not a right answer. %2").arg(path, judgement.reason));
    return {};
}

Result<FolderReport> runFolder(const QString& folder, const CaseReader& read, const Contestant& contestant,
                               const std::function<void(const FolderTest&)>& done, const Stop& stop) {
    if (!QFileInfo(folder).isDir())
        return failure(Tr::tr("\"%1\" is not a folder").arg(folder));
    const QFileInfoList inputs = inputsOf(folder);
    if (inputs.isEmpty())
        return failure(Tr::tr("the folder \"%1\" has no .in file").arg(folder));

    FolderReport report;
    for (const QFileInfo& input : inputs) {
        const auto test = readTest(input, read);
        const auto attempt = test.and_then(contestant);
        if (stop.requested())
            break;
        if (test && !attempt)
            return failure(attempt.error());
        done(report.tests.emplace_back(FolderTest{input.completeBaseName(), attempt}));
    }
    diagnose(report.tests, contestant, stop);
    return report;
}

} // namespace huisu::judge
