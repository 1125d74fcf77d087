#include "core/trace/departure.h"

#include "core/language/tr.h"

namespace huisu::trace {

namespace {

using judge::Departure;
using judge::Record;

/// The first of the deepest nodes on the way to the answer.
int nearestToAnswer(const Record& record, const judge::Follower& follower) {
    int nearest = 0;
    for (int node = 1; node < record.size();) {
        const bool leads = follower.leadsToAnswer(record.valuesAt(node), record[node].depth);
        if (leads && record[node].depth > record[nearest].depth)
            nearest = node;
        node = leads ? node + 1 : record.endOf(node);
    }
    return nearest;
}

Departure lostAt(const Record& record, int node, const judge::Follower& follower) {
    const Record::Node& here = record[node];
    const Puzzle& puzzle = *follower.test().puzzle;
    const Choice missed = follower.choiceMissedAt(record, node);
    const QString wanted = puzzle.wordsFor(missed, here.depth + 1).phrase;
    Departure departure{"untried", node, follower.missedScene(record, node, missed), record.isLeaf(node)};
    QString& sentence = departure.scene.sentence;
    if (record.isLeaf(node) && here.exit == Record::Exit::Returned) {
        departure.kind = "returned";
        sentence = Tr::tr("The answer lies below this position, but your program returns at line %1.")
                       .arg(here.exitLine);
        departure.scene.evidence.prepend(Tr::tr("The answer goes on with %1.").arg(wanted));
    } else if (record.isLeaf(node) && here.exit == Record::Exit::TakenBack) {
        departure.kind = "rejected";
        sentence = Tr::tr(
            "The answer lies below this position, but your program takes it back without searching on.");
        departure.scene.evidence.prepend(Tr::tr("The answer goes on with %1.").arg(wanted));
    } else {
        sentence =
            Tr::tr("From here the answer goes on with %1, which your program never tries.").arg(wanted);
        const std::vector<int> children = record.childrenOf(node);
        const std::optional<int> solved = record.bestSolved();
        if (!children.empty() && solved && *solved >= children.back() && *solved < record.endOf(node))
            departure.scene.evidence
                << Tr::tr("It stops once it has found another solution, after %1.")
                       .arg(puzzle.wordsFor(record[children.back()].choice, here.depth + 1).phrase);
        else if (!children.empty() && record[children.back()].exit == Record::Exit::Never)
            departure.scene.evidence << Tr::tr("It ends before it comes to that.");
    }
    return departure;
}

/// Where the first solution is the answer, a program that prints none has not seen it for one.
std::optional<Departure> passedOver(const Record& record, const judge::Follower& follower,
                                    const std::vector<int>& output) {
    const int node = nearestToAnswer(record, follower);
    if (follower.test().solution->score != 0 || record[node].exit != Record::Exit::Returned ||
        !(output.empty() || output == std::vector{-1}))
        return std::nullopt;
    Departure departure{"returned", node, follower.sceneOf(record, node, StepKind::Solution), true};
    departure.scene.sentence =
        Tr::tr("This position is the answer, but your program returns at line %1 and never prints it.")
            .arg(record[node].exitLine);
    return departure;
}

std::optional<Departure> lostAnswer(const Record& record, const judge::Follower& follower,
                                    const Discovery& discovery, bool isWhole) {
    if (!follower.test().solution)
        return std::nullopt;
    const int node = nearestToAnswer(record, follower);
    if (!isWhole && record[node].end == 0)
        return std::nullopt;
    // Some programs judge their last choice where it cannot be seen.
    if (discovery.hidden > 0 && record.isLeaf(node) && record[node].exit != Record::Exit::Returned)
        return std::nullopt;
    if (auto untidiness = discovery.isUntidy ? std::nullopt : follower.untidinessAt(record, node))
        return untidiness;
    return lostAt(record, node, follower);
}

} // namespace

bool findsAnswer(const Record& record, const judge::Follower& follower) {
    const std::optional<Solution>& answer = follower.test().solution;
    const std::optional<int> solved = record.bestSolved();
    if (!answer || !solved)
        return false;
    return answer->score != 0 ? record[*solved].verdict.score == answer->score
                              : record[nearestToAnswer(record, follower)].verdict.kind == Verdict::Solved;
}

std::optional<Departure> firstDeparture(const Record& record, const judge::Follower& follower,
                                        const Discovery& discovery, const RecordedRun& run) {
    if (record.breach || run.attempt.judgement.isRight() || !run.attempt.hasAnswered())
        return record.breach;
    const std::vector<int> output = judge::integersIn(decodeBytes(run.attempt.output));
    if (auto accepted = follower.wronglyAccepted(record, output))
        return accepted;
    if (findsAnswer(record, follower))
        return passedOver(record, follower, output);
    return lostAnswer(record, follower, discovery, !run.recording.isCutShort() && !record.isFull());
}

} // namespace huisu::trace
