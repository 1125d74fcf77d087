#include "core/judge/case.h"

#include "core/judge/examiner.h"
#include "core/judge/words.h"

namespace huisu::judge {

namespace {

Judgement checkNoSolution(const Case& test, const std::vector<Token>& words) {
    if (const auto alone = integersOf(words, 1); !alone)
        return Judgement::malformed(alone.error());
    if (!test.solution)
        return {Grade::Right, JudgeWords::tr("There is indeed no solution.")};
    return {Grade::Wrong, JudgeWords::tr("The output is -1, but there is a solution: %1")
                              .arg(test.answer().trimmed().replace('\n', " / "))};
}

} // namespace

Result<Case> Case::solve(const Examiner& examiner, const PuzzlePtr& puzzle, const Limits& limits,
                         std::size_t memoryCap) {
    if (const auto finished = finishedPuzzle(puzzle); !finished)
        return failure(finished.error());
    const Outcome outcome = puzzle->solve(
        {.techniques = puzzle->kind().techniquesOf(Strategy::Fast), .memoryCap = memoryCap}, limits);
    if (outcome.status == Status::Stopped)
        return failure(JudgeWords::tr("the search for the right answer was stopped"));
    return Case{&examiner, puzzle, outcome.solution};
}

QString Case::answer() const {
    return solution ? puzzle->contestAnswer(*solution) : "-1\n";
}

Judgement Case::check(const QString& output) const {
    const std::vector<Token> words = wordsOf(output);
    if (words.empty())
        return {Grade::Malformed, JudgeWords::tr("The output is empty.")};
    return words.front().text == u"-1" ? checkNoSolution(*this, words) : examiner->check(*this, words);
}

bool Case::hasOneSolution(Limits limits) const {
    limits.solutions = 2;
    const Outcome count =
        puzzle->solve({.techniques = puzzle->kind().techniquesOf(Strategy::Fast), .counting = true}, limits);
    return count.status == Status::Solved && count.tally.solutions == 1;
}

std::uint64_t Case::textbookNodes(std::uint64_t cap, Limits limits) const {
    limits.nodes = cap;
    const Outcome outcome =
        puzzle->solve({.techniques = puzzle->kind().techniquesOf(Strategy::Textbook)}, limits);
    return std::min(outcome.tally.nodes, cap);
}

} // namespace huisu::judge
