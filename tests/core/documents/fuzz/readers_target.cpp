#include "tests/core/documents/fuzz/readers_target.h"

#include "core/documents/source.h"

namespace huisu::test {

namespace {

const char* faultInPuzzle(const PuzzlePtr& puzzle) {
    const auto stored = readLesson(QString::fromUtf8(writeLesson({puzzle})));
    if (!stored || stored->puzzle->text() != puzzle->text())
        return "a document does not give the puzzle back";
    if (puzzle->scene().phases.empty())
        return "the puzzle cannot be shown";
    if (!puzzle->isSearchable())
        return nullptr;
    const auto again = readSource(puzzle->text(), {&puzzle->kind(), puzzle->options()});
    if (!again || !again->entries.front().puzzle ||
        (*again->entries.front().puzzle)->text() != puzzle->text())
        return "its own text does not give the puzzle back";
    const Outcome outcome = puzzle->solve({puzzle->kind().techniquesOf(Strategy::Fast)}, {.nodes = 30});
    const judge::Case test{puzzle, outcome.solution};
    const bool isSound = outcome.status == Status::Stopped || test.check(test.answer()).isRight();
    return isSound ? nullptr : "the checker rejects the search's answer";
}

} // namespace

const char* faultInReading(const QByteArray& bytes) {
    const auto source = readSourceBytes(bytes);
    if (!source)
        return source.error().message.isEmpty() ? "an error has no message" : nullptr;
    for (const Entry& entry : source->entries) {
        if (!entry.puzzle && entry.puzzle.error().line == 0)
            return "an error has no place";
        if (entry.puzzle && !source->lesson && !(*entry.puzzle)->isSearchable())
            return "a text gave a draft";
        if (const char* fault = entry.puzzle ? faultInPuzzle(*entry.puzzle) : nullptr)
            return fault;
    }
    return nullptr;
}

} // namespace huisu::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    if (const char* fault = huisu::test::faultInReading(bytes))
        qFatal("%s", fault);
    return 0;
}
