#include "core/documents/source.h"
#include "tests/core/documents/layouts.h"

#include <gtest/gtest.h>

#include <map>

namespace huisu::test {

namespace {

constexpr int kPages = 4000;

/// Puzzles among titles and comments.
struct Page {
    QStringList lines;
    std::vector<std::pair<Written, LineSpan>> puzzles;
    Options options;
};

Written writtenPuzzle(Random& random, int kind, int width) {
    if (kind == 0)
        return writtenBoard(random, width);
    return kind == 1 ? writtenSum(random) : writtenGrid(random);
}

/// Unless it is `airy`, nothing need part a puzzle from what stands around it.
Page randomPage(Random& random, int puzzles, bool isAiry) {
    Page page;
    const int width = random.percent(80) ? 5 : 7;
    const int usual = random.below(3);
    const bool isMixed = random.percent(30);
    if (usual == 0 && width == 7)
        page.options["size"] = "7x7";
    const auto addNotes = [&] {
        for (int notes = random.below(3); notes > 0; --notes) {
            page.lines << oneOf(random, {"Puzzle 12 (hard)", "Easy", "Level3", "第三题", "输入样例：",
                                         "# 1 + 2 = three?", "// checked", "2024-05-17", "Grid 01",
                                         "==========", "```", "Good luck, all of you!", "notes.txt",
                                         "## Sample", "For C++ users", "See https://example.org/p?id=1312"});
            if (isAiry || random.percent(40))
                page.lines << "";
        }
    };
    addNotes();
    for (; puzzles > 0; --puzzles) {
        const int kind = isMixed ? random.below(3) : usual;
        Written written = writtenPuzzle(random, kind, usual == 0 ? width : 5);
        // Under a Mayan option, the manual makes this a picture of a board.
        while (written.layout == "spaced contest" && !page.options.isEmpty())
            written = writtenSum(random);
        const auto first = static_cast<int>(page.lines.size()) + 1;
        page.lines += written.lines;
        page.puzzles.emplace_back(written, LineSpan{first, static_cast<int>(page.lines.size())});
        if (isAiry || random.percent(60))
            page.lines << "";
        addNotes();
    }
    return page;
}

bool overlap(LineSpan first, LineSpan second) {
    return first.first <= second.last && second.first <= first.last;
}

enum class Fate { Read, Reported, Silent };

bool isPassedOver(const Source& source, int line) {
    return source.uses[line - 1] == LineUse::PassedOver;
}

/// One warning stands for the lines of its sort from there on.
bool warnsOfPassedOver(const Source& source, int line) {
    for (std::size_t entry = 0; entry < source.entries.size(); ++entry) {
        if (std::ranges::any_of(source.warningsOf(entry), [&](const Diagnostic& warning) {
                return warning.line <= line && isPassedOver(source, warning.line);
            }))
            return true;
    }
    return false;
}

/// Reported means that a message concerns the puzzle's own lines: one about its neighbour does not count.
Fate fateOf(const Written& written, LineSpan lines, const Source& source) {
    bool isReported = false;
    int asMeant = 0;
    int otherwise = 0;
    for (const Entry& entry : source.entries) {
        if (!overlap(entry.lines, lines))
            continue;
        const bool isMeant = entry.puzzle && (*entry.puzzle)->text() == written.meant;
        asMeant += isMeant ? 1 : 0;
        otherwise += isMeant ? 0 : 1;
        isReported = isReported || !entry.puzzle || !warningsIn(entry.doubts).empty();
    }
    for (int line = lines.first; line <= std::min<int>(lines.last, source.uses.size()); ++line)
        isReported = isReported || (isPassedOver(source, line) && warnsOfPassedOver(source, line));
    if (asMeant == 1 && otherwise == 0)
        return Fate::Read;
    return isReported ? Fate::Reported : Fate::Silent;
}

/// No title becomes a puzzle.
bool inventsNothing(const Page& page, const Source& source) {
    return std::ranges::all_of(source.entries, [&](const Entry& entry) {
        return !entry.puzzle || !warningsIn(entry.doubts).empty() ||
               std::ranges::any_of(page.puzzles,
                                   [&](const auto& puzzle) { return overlap(puzzle.second, entry.lines); });
    });
}

} // namespace

/// With --gtest_shuffle and --gtest_repeat, each round has fresh pages.
TEST(Layouts, EveryPuzzleOfAPageIsReadAsMeantOrReported) {
    Random random(GTEST_FLAG_GET(shuffle) ? testing::UnitTest::GetInstance()->random_seed() : 15);
    for (int round = 0; round < kPages; ++round) {
        const Page page = randomPage(random, random.between(1, 4), random.percent(30));
        const QString text = page.lines.join(u'\n');
        const auto source = readSource(text, {nullptr, page.options});
        const auto isUnknown = [&] { return source->entries.size() == 1 && !source->entries[0].puzzle; };
        if (!source || isUnknown())
            continue;
        EXPECT_TRUE(inventsNothing(page, *source)) << text.toStdString();
        for (const auto& [written, lines] : page.puzzles) {
            EXPECT_NE(fateOf(written, lines, *source), Fate::Silent)
                << written.layout.toStdString() << " at line " << lines.first << " of\n"
                << text.toStdString();
        }
    }
}

/// Refusing everything would pass the test above. Some boards really are ambiguous, so a few may be reported.
TEST(Layouts, APuzzleThatStandsApartIsReadInEveryLayout) {
    Random random(16);
    std::map<QString, std::pair<int, int>> readOfAll;
    for (int round = 0; round < kPages; ++round) {
        const Page page = randomPage(random, 1, true);
        const auto& [written, lines] = page.puzzles.front();
        const auto source = readSource(page.lines.join(u'\n'), {nullptr, page.options});
        auto& [read, all] = readOfAll[written.kind + ": " + written.layout];
        read += source && fateOf(written, lines, *source) == Fate::Read ? 1 : 0;
        ++all;
    }
    for (const auto& [layout, counts] : readOfAll)
        EXPECT_GE(counts.first, counts.second * 9 / 10) << layout.toStdString();
}

} // namespace huisu::test
