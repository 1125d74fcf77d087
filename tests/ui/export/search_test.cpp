#include "tests/ui/export/workbench.h"

#include <QImageReader>

namespace huisu {
namespace {

/// Asks jq about all the values in a file at once.
QString query(const QString& file, const QString& filter) {
    return readWith("jq", {"--slurp", "--raw-output", "--compact-output", filter, file});
}

/// The file that Graphviz makes of a graph.
QString laidOut(const QString& file, const QString& format) {
    readWith("dot", {"-T" + format, "-O", file});
    return file + '.' + format;
}

std::uint64_t nodesOf(const ExportRequest& request) {
    return request.puzzle->solve(request.settings, {}).tally.nodes;
}

TEST_P(EachPuzzle, StepsAreTheWholeSearch) {
    const QString file = exported(request, "a.jsonl");
    EXPECT_EQ(query(file, "length").toInt(), textOf("a.jsonl").count('\n'));
    EXPECT_EQ(query(file, "map(.step) == [range(length)]"), "true");
    EXPECT_EQ(query(file, "[first.kind, last.kind, last.status]"), R"(["start","end","solved"])");
    EXPECT_EQ(query(file, R"(map(select(.kind == "try" and .choice)) | length + 1)").toULongLong(),
              nodesOf(request));
    EXPECT_EQ(query(file, R"(map(select(.kind == "cut")) | all(.technique))"), "true");
    EXPECT_EQ(query(file, "map(select(.record)) | last.answer | length > 0"), "true");
}

TEST_F(Workbench, StepsStateTheirCapOnlyWhenItIsReached) {
    ExportRequest request = solvedRequest(puzzleFrom(kMayanSample));
    const int steps = query(exported(request, "a.jsonl"), "length").toInt();
    EXPECT_EQ(query(pathOf("a.jsonl"), R"(["swap", "fall", "vanish"] - map(.phases[]))"), "[]");
    request.cap = steps;
    EXPECT_EQ(query(exported(request, "a.jsonl"), "last.kind"), "end");

    request.firstStep = 7;
    request.cap = 3;
    EXPECT_TRUE(exportToFile(formatNamed("a.jsonl"), request, pathOf("a.jsonl"))->remark.contains("3"));
    EXPECT_EQ(query(pathOf("a.jsonl"), "map(.step // [.kind, .cap, .next])"), R"([7,8,9,["capped",3,10]])");

    request.firstStep = steps;
    EXPECT_FALSE(exportToFile(formatNamed("b.jsonl"), request, pathOf("b.jsonl")));
    EXPECT_EQ(files(), QStringList("a.jsonl"));
}

TEST_P(EachPuzzle, GifShowsTheChosenStretch) {
    const auto lastFrame = [&](StepNumber first, int count) {
        request.firstStep = first;
        request.cap = count;
        QImageReader reader(exported(request, "a.gif", Content::Search));
        QImage frame;
        int rests = 0;
        while (reader.read(&frame))
            rests += reader.nextImageDelay() > 100 ? 1 : 0;
        EXPECT_EQ(rests, count);
        return frame;
    };
    EXPECT_NE(lastFrame(1, 2), lastFrame(2, 2));
}

TEST_P(EachPuzzle, GraphvizReadsTheWholeTree) {
    const QString graph = laidOut(exported(request, "a.dot"), "json");
    EXPECT_EQ(query(graph, "first.objects | length").toULongLong(), nodesOf(request));
    EXPECT_EQ(query(graph, "first.edges | map(.head) | unique | length + 1").toULongLong(), nodesOf(request));
    EXPECT_EQ(query(graph, "first._ldraw_ | map(.text // empty) | add"), kAwkwardTitle);
    EXPECT_EQ(query(graph, R"(first.objects | [first.class, any(.class == "solved")])"),
              R"(["fruitful",true])");
}

TEST_F(Workbench, TheTreeOfAnImpossiblePuzzleIsAllExhaustedOrCut) {
    const QString graph = laidOut(exported(solvedRequest(puzzleFrom(kImpossibleMayan)), "a.dot"), "json");
    EXPECT_EQ(query(graph, R"(first.objects | map(.class) - ["cut"] | unique)"), R"(["exhausted"])");
}

TEST_P(EachPuzzle, TreesStateTheirCapOnlyWhenItIsReached) {
    request.cap = nodesOf(request);
    const QString whole = xpath(exported(request, "a.svg", Content::Tree), "string(/)");
    EXPECT_TRUE(whole.contains(kAwkwardTitle) && whole.contains("The whole search tree"));

    request.cap = 3;
    EXPECT_TRUE(
        xpath(exported(request, "a.svg", Content::Tree), "string(/)").contains("The cap on nodes, 3,"));
    const QString graph = laidOut(exported(request, "a.dot"), "json");
    EXPECT_EQ(query(graph, "first.objects | length"), "3");
    EXPECT_TRUE(query(graph, "first.label").endsWith("capped at 3 nodes"));
}

} // namespace
} // namespace huisu
