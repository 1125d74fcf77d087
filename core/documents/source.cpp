#include "core/documents/source.h"

#include "core/io/files.h"
#include "core/language/tr.h"
#include "core/puzzles/puzzles.h"

#include <QJsonObject>

#include <algorithm>

namespace huisu {

namespace {

const Kind* detect(const Text& text) {
    std::vector<const Kind*> kinds = allKinds();
    std::ranges::sort(kinds, {}, &Kind::detectionOrder);
    const auto found = std::ranges::find_if(kinds, [&](const Kind* kind) { return kind->recognises(text); });
    return found != kinds.end() ? *found : nullptr;
}

Result<Source> readPuzzles(const Text& text, const ReadOptions& how) {
    const auto first = std::ranges::find_if_not(text.lines(), &Line::isBlank);
    if (first == text.lines().end())
        return failure(Tr::tr("the input is empty"), 1, 1);
    const Kind* kind = how.kind != nullptr ? how.kind : detect(text);
    if (kind == nullptr)
        return failure(first->at(0, Tr::tr("this does not look like any puzzle that Huisu knows")));
    auto entries = kind->read(text, how.options);
    if (!entries)
        return failure(entries.error());
    if (entries->empty())
        return failure(first->at(0, Tr::tr("no %1 puzzle was found").arg(kind->title())));
    return Source{kind, std::move(*entries)};
}

/// Whether the puzzle is the same with this option as without.
bool agreesWith(const Puzzle& puzzle, const QString& name, const QString& value) {
    Options options = puzzle.options();
    if (options.contains(name) && options[name] == value)
        return true;
    options[name] = value;
    const auto again = Text::fromString(puzzle.text()).and_then([&](const Text& text) {
        return readPuzzles(text, {&puzzle.kind(), options});
    });
    return again && again->entries.front().puzzle &&
           (*again->entries.front().puzzle)->toJson() == puzzle.toJson();
}

/// Other rules would make nonsense of a document's position and bookmarks, so they are refused.
Result<Source> sourceOf(const Lesson& lesson, const ReadOptions& how) {
    const Kind& kind = lesson.puzzle->kind();
    if (how.kind != nullptr && how.kind != &kind)
        return failure(Tr::tr("the document's puzzle is %1, not %2").arg(kind.id(), how.kind->id()));
    for (const OptionSpec& option : kind.options()) {
        if (how.options.contains(option.name) &&
            !agreesWith(*lesson.puzzle, option.name, how.options[option.name]))
            return failure(
                Tr::tr("a document keeps its own rules, which --%1 would change").arg(option.name));
    }
    return Source{&kind, {Entry{lesson.puzzle, 1, lesson.title}}, lesson};
}

} // namespace

Result<Source> readSource(const QString& text, const ReadOptions& how) {
    if (isDocument(text))
        return readLesson(text).and_then([&](const Lesson& lesson) { return sourceOf(lesson, how); });
    return Text::fromString(text).and_then([&](const Text& tidy) { return readPuzzles(tidy, how); });
}

Result<Source> readSourceBytes(const QByteArray& bytes, const ReadOptions& how) {
    Result<Source> source = readSource(decodeBytes(bytes), how);
    if (source && source->lesson)
        source->fingerprint = fingerprintOf(bytes);
    return source;
}

Result<Source> readSourceFile(const QString& path, const ReadOptions& how) {
    return readFile(path).and_then([&](const QByteArray& bytes) { return readSourceBytes(bytes, how); });
}

Result<judge::Case> readCase(const QString& path, const ReadOptions& how, const Limits& limits) {
    const auto source = readSourceFile(path, how);
    if (!source)
        return failure(source.error());
    const std::vector<Entry>& entries = source->entries;
    if (entries.front().puzzle && entries.size() > 1)
        return failure(Tr::tr("a test holds one puzzle, and a second starts here"), entries[1].line, 1);
    return entries.front().puzzle.and_then(
        [&](const PuzzlePtr& puzzle) { return judge::Case::solve(puzzle, limits); });
}

} // namespace huisu
