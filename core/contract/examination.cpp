#include "core/contract/examination.h"

#include "core/language/tr.h"

#include <array>

namespace huisu::judge {

QString nameOf(Grade grade) {
    constexpr std::array kNames{"ok",    "wrong answer",        "wrong output format",
                                "crash", "time limit exceeded", "output limit exceeded"};
    return kNames[static_cast<std::size_t>(grade)];
}

QString titleOf(Grade grade) {
    switch (grade) {
    case Grade::Right: return Tr::tr("Right");
    case Grade::Wrong: return Tr::tr("Wrong answer");
    case Grade::Malformed: return Tr::tr("Malformed output");
    case Grade::Crashed: return Tr::tr("Crash");
    case Grade::TimedOut: return Tr::tr("Time limit exceeded");
    case Grade::Flooded: break;
    }
    return Tr::tr("Output limit exceeded");
}

QString Judgement::sentence() const {
    return Tr::tr("%1. %2").arg(titleOf(grade), reason);
}

std::vector<Token> outputTokensOf(const QString& output) {
    // Far more than any answer has, so that a flood is still seen to have extra tokens.
    constexpr std::size_t kMostTokens = 100'000;
    constexpr QStringView kSpaces = u" \t\r\n";
    std::vector<Token> tokens;
    int line = 1;
    qsizetype lineStart = 0;
    qsizetype start = output.startsWith(QChar::ByteOrderMark) ? 1 : 0;
    for (qsizetype i = start; i <= output.size() && tokens.size() < kMostTokens; ++i) {
        const QChar next = i < output.size() ? output[i] : u'\n';
        if (!kSpaces.contains(next))
            continue;
        if (i > start)
            tokens.push_back({QStringView(output).sliced(start, i - start), line,
                              static_cast<int>(start - lineStart) + 1});
        start = i + 1;
        if (next == u'\n') {
            ++line;
            lineStart = start;
        }
    }
    return tokens;
}

Result<std::vector<int>> integersOf(const std::vector<Token>& tokens, std::size_t most) {
    std::vector<int> integers;
    for (const Token& token : tokens) {
        if (integers.size() == most)
            return failure(token.at(Tr::tr("%1 follows the end of the answer.").arg(token.quoted())));
        integers.push_back(token.text.toInt());
        if (QString::number(integers.back()) != token.text)
            return failure(token.at(Tr::tr("an integer was expected, not %1.").arg(token.quoted())));
    }
    return integers;
}

std::vector<int> integersIn(const QString& output) {
    const std::vector<Token> tokens = outputTokensOf(output);
    return integersOf(tokens, tokens.size()).value_or(std::vector<int>());
}

std::vector<Mistake> seededMistakesOf(const Examiner& examiner) {
    std::vector<Mistake> mistakes = examiner.mistakes();
    std::erase_if(mistakes, [](const Mistake& mistake) { return !mistake.isSeeded; });
    return mistakes;
}

namespace {

Judgement checkNoSolution(const Case& test, const std::vector<Token>& tokens) {
    if (const auto alone = integersOf(tokens, 1); !alone)
        return Judgement::malformed(alone.error());
    if (!test.solution)
        return {Grade::Right, Tr::tr("There is indeed no solution.")};
    return {Grade::Wrong, Tr::tr("The output is -1, but there is a solution: %1")
                              .arg(test.answer().trimmed().replace('\n', " / "))};
}

} // namespace

Result<Case> Case::solve(const PuzzlePtr& puzzle, const Limits& limits, std::size_t memoryCap) {
    if (const auto finished = finishedPuzzle(puzzle); !finished)
        return failure(finished.error());
    const Outcome outcome = puzzle->solve(
        {.techniques = puzzle->kind().techniquesOf(Strategy::Fast), .memoryCap = memoryCap}, limits);
    if (outcome.status == Status::Stopped)
        return failure(Tr::tr("the search for the right answer was stopped"));
    return Case{puzzle, outcome.solution};
}

QString Case::answer() const {
    return solution ? puzzle->contestAnswer(*solution) : "-1\n";
}

Judgement Case::check(const QString& output) const {
    const std::vector<Token> tokens = outputTokensOf(output);
    if (tokens.empty())
        return {Grade::Malformed, Tr::tr("The output is empty.")};
    return tokens.front().text == u"-1" ? checkNoSolution(*this, tokens) : examiner().check(*this, tokens);
}

bool Case::hasOneSolution(Limits limits) const {
    limits.solutions = 2;
    const Outcome count =
        puzzle->solve({.techniques = puzzle->kind().techniquesOf(Strategy::Fast), .counting = true}, limits);
    return count.status == Status::Solved && count.tally.solutions == 1;
}

std::uint64_t Case::textbookNodes(std::uint64_t cap, Limits limits, bool wholeTree) const {
    limits.nodes = cap;
    const Outcome outcome = puzzle->solve(
        {.techniques = puzzle->kind().techniquesOf(Strategy::Textbook), .counting = wholeTree}, limits);
    return std::min(outcome.tally.nodes, cap);
}

Result<void> Deadline::mayGoOn() const {
    if (stop_.requested())
        return failure(Tr::tr("stopped"));
    if (watch_.seconds() < seconds_)
        return {};
    return failure(Tr::tr("no puzzle that grants all these wishes was found in %1 seconds, and there "
                          "may be none; ask for less")
                       .arg(seconds_));
}

} // namespace huisu::judge
