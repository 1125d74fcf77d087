#include "core/catalogue/examiners.h"

#include "core/catalogue/words.h"
#include "core/cryptarithm/examiner/examiner.h"
#include "core/mayan/examiner/examiner.h"
#include "core/sudoku/examiner/examiner.h"

namespace huisu {

const std::vector<const judge::Examiner*>& allExaminers() {
    static const std::vector<const judge::Examiner*> examiners = {
        // One line for each puzzle.
        &mayan::examiner(),
        &cryptarithm::examiner(),
        &sudoku::examiner(),
    };
    return examiners;
}

const judge::Examiner& examinerOf(const Kind& kind) {
    for (const judge::Examiner* examiner : allExaminers()) {
        if (&examiner->kind == &kind)
            return *examiner;
    }
    qFatal("The puzzle %s is missing from the list of examiners", qPrintable(kind.id()));
}

Result<judge::Case> readCase(const QString& path, const ReadOptions& how, const Limits& limits) {
    const auto source = readSourceFile(path, how);
    if (!source)
        return failure(source.error());
    const std::vector<Entry>& entries = source->entries;
    if (entries.front().puzzle && entries.size() > 1)
        return failure(CatalogueWords::tr("a test holds one puzzle, and a second starts here"),
                       entries[1].line, 1);
    return entries.front().puzzle.and_then([&](const PuzzlePtr& puzzle) {
        return judge::Case::solve(examinerOf(*source->kind), puzzle, limits);
    });
}

} // namespace huisu
