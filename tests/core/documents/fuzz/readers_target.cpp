#include "tests/core/documents/fuzz/readers_target.h"

#include "core/documents/source.h"

#include <algorithm>

namespace huisu::test {

namespace {

const char* faultInPuzzle(const PuzzlePtr& puzzle) {
    const auto stored = readDocument(QString::fromUtf8(writeDocument({puzzle})));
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
    return nullptr;
}

const char* faultInEntry(const Entry& entry, const Source& source) {
    if (!entry.puzzle && entry.puzzle.error().line == 0)
        return "an error has no place";
    if (entry.puzzle && !source.document && !(*entry.puzzle)->isSearchable())
        return "a text gave a draft";
    return entry.puzzle ? faultInPuzzle(*entry.puzzle) : nullptr;
}

const char* faultInAccount(const Account& account) {
    const LineSpan all{1, static_cast<int>(account.uses.size())};
    const auto isInside = [&](LineSpan lines) {
        return lines.size() > 0 && all.has(lines.first) && all.has(lines.last);
    };
    std::vector<Doubt> doubts = account.passedOver;
    for (const Entry& entry : account.entries) {
        if (!isInside(entry.lines))
            return "an entry lies outside the text";
        doubts.insert(doubts.end(), entry.doubts.begin(), entry.doubts.end());
    }
    for (const Doubt& doubt : doubts) {
        if (!doubt.warning.message.isEmpty() && !all.has(doubt.warning.line))
            return "a warning has no place";
        if (!isInside(doubt.otherLines.value_or(all)) || (doubt.other && !doubt.other->isSearchable()))
            return "another reading is a draft, or lies outside the text";
    }
    const bool isTold = !account.entries.front().puzzle ||
                        std::ranges::any_of(warningsIn(doubts), [&](const Diagnostic& warning) {
                            return account.uses[warning.line - 1] == LineUse::PassedOver;
                        });
    return isTold || std::ranges::count(account.uses, LineUse::PassedOver) == 0
               ? nullptr
               : "a line is passed over in silence";
}

} // namespace

const char* faultInReading(const QByteArray& bytes) {
    const auto source = readSourceBytes(bytes);
    if (!source)
        return source.error().message.isEmpty() ? "an error has no message" : nullptr;
    for (const Entry& entry : source->entries) {
        if (const char* fault = faultInEntry(entry, *source))
            return fault;
    }
    return source->document ? nullptr : faultInAccount(*source);
}

} // namespace huisu::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    if (const char* fault = huisu::test::faultInReading(bytes))
        qFatal("%s", fault);
    return 0;
}
