#include "core/documents/source.h"

#include "core/io/files.h"
#include "core/language/tr.h"

#include <QJsonObject>
#include <QMimeDatabase>

#include <algorithm>

namespace huisu {

namespace {

Result<Source> readPuzzles(const QString& text, const ReadOptions& how) {
    return Text::fromString(text)
        .and_then([&](const Text& tidy) { return accountOf(tidy, how); })
        .map([](Account account) { return Source{std::move(account)}; });
}

/// Whether the puzzle is the same with this option as without.
bool agreesWith(const Puzzle& puzzle, const QString& name, const QString& value) {
    Options options = puzzle.options();
    if (options.contains(name) && options[name] == value)
        return true;
    options[name] = value;
    const auto again = readPuzzles(puzzle.text(), {&puzzle.kind(), options});
    return again && again->entries.front().puzzle &&
           (*again->entries.front().puzzle)->toJson() == puzzle.toJson();
}

/// Other rules would make nonsense of a document's position, so they are refused.
Result<Source> sourceOf(const Contents& contents, const ReadOptions& how) {
    const Kind& kind = contents.puzzle->kind();
    if (how.kind != nullptr && how.kind != &kind)
        return failure(Tr::tr("the document's puzzle is %1, not %2").arg(kind.id(), how.kind->id()));
    for (const OptionSpec& option : kind.options()) {
        if (how.options.contains(option.name) &&
            !agreesWith(*contents.puzzle, option.name, how.options[option.name]))
            return failure(
                Tr::tr("a document keeps its own rules, which --%1 would change").arg(option.name));
    }
    return Source{{&kind, {{.puzzle = contents.puzzle, .lines = {1, 1}, .title = contents.title}}}, contents};
}

} // namespace

Result<Source> readSource(const QString& text, const ReadOptions& how) {
    if (!isDocument(text))
        return readPuzzles(text, how);
    const Result<Contents> contents = readDocument(text);
    if (contents)
        return sourceOf(*contents, how);
    // Another program's JSON may hold puzzles as text.
    if (!text.contains("\"format\"") && !text.contains("\"kind\"")) {
        const auto isWhole = [](const Entry& entry) { return entry.puzzle.has_value(); };
        if (auto source = readPuzzles(text, how); source && std::ranges::all_of(source->entries, isWhole))
            return source;
    }
    return failure(contents.error());
}

Result<Source> readSourceBytes(const QByteArray& bytes, const ReadOptions& how) {
    Result<Source> source = readSource(decodeBytes(bytes), how);
    // Some formats are known by two letters, with which a sum may start too.
    if ((!source || !source->entries.front().puzzle) && bytes.contains('\0') &&
        QMimeDatabase().mimeTypeForData(bytes).name().startsWith("image/"))
        return failure(pictureRefusal());
    if (source && source->document)
        source->fingerprint = fingerprintOf(bytes);
    return source;
}

Result<Source> readSourceFile(const QString& path, const ReadOptions& how) {
    return readFile(path).and_then([&](const QByteArray& bytes) { return readSourceBytes(bytes, how); });
}

Diagnostic pictureRefusal() {
    return {
        Tr::tr("this is a picture, and Huisu reads only text; type the puzzle, or draw it in the editor")};
}

Result<judge::Case> readCase(const QString& path, const ReadOptions& how, const Limits& limits) {
    const auto source = readSourceFile(path, how);
    if (!source)
        return failure(source.error());
    const std::vector<Entry>& entries = source->entries;
    if (entries.front().puzzle && entries.size() > 1)
        return failure(Tr::tr("a test holds one puzzle, and a second starts here"), entries[1].lines.first,
                       1);
    return entries.front()
        .puzzle.and_then([&](const PuzzlePtr& puzzle) { return judge::Case::solve(puzzle, limits); })
        .map([&](judge::Case test) {
            test.warnings = source->warningsOf(0);
            return test;
        });
}

} // namespace huisu
