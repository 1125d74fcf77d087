#pragma once

#include "core/judge/diagnosis.h"

namespace huisu::judge {

/// Reads and solves the one puzzle of a file.
using CaseReader = std::function<Result<Case>(const QString& path)>;

/// One NAME.in of a folder of tests.
struct FolderTest {
    QString name;
    Result<Attempt> attempt;        ///< or why the test itself is faulty
    std::optional<Suspicion> cause; ///< of its own failure; known only once all tests have run

    [[nodiscard]] bool passed() const { return attempt && attempt->judgement.isRight(); }
};

struct FolderReport {
    std::vector<FolderTest> tests; ///< those that were run before any stop

    [[nodiscard]] int passed() const;
    [[nodiscard]] QString summary() const;
};

/// Fails unless the file holds a right answer to the test. The message names the file.
Result<void> checkAnswerFile(const Case& test, const QString& path);

/// Runs every .in file of a folder, with numbers in their natural order, and hands each result to `done` as
/// it comes. Huisu works out the answers; a NAME.out or NAME.ans that is wrong makes its test a faulty one.
Result<FolderReport> runFolder(const QString& folder, const CaseReader& read, const Contestant& contestant,
                               const std::function<void(const FolderTest&)>& done, const Stop& stop);

} // namespace huisu::judge
