#include "core/judge/judgement.h"

#include "core/judge/words.h"

#include <array>

namespace huisu::judge {

QString nameOf(Grade grade) {
    constexpr std::array kNames{"ok",    "wrong answer",        "wrong output format",
                                "crash", "time limit exceeded", "output limit exceeded"};
    return kNames[static_cast<std::size_t>(grade)];
}

QString titleOf(Grade grade) {
    switch (grade) {
    case Grade::Right: return JudgeWords::tr("Right");
    case Grade::Wrong: return JudgeWords::tr("Wrong answer");
    case Grade::Malformed: return JudgeWords::tr("Malformed output");
    case Grade::Crashed: return JudgeWords::tr("Crash");
    case Grade::TimedOut: return JudgeWords::tr("Time limit exceeded");
    case Grade::Flooded: break;
    }
    return JudgeWords::tr("Output limit exceeded");
}

QString Judgement::sentence() const {
    return JudgeWords::tr("%1. %2").arg(titleOf(grade), reason);
}

std::vector<Token> wordsOf(const QString& output) {
    // Far more than any answer has, so that a flood is still seen to have extra words.
    constexpr std::size_t kMostWords = 100'000;
    constexpr QStringView kSpaces = u" \t\r\n";
    std::vector<Token> words;
    int line = 1;
    qsizetype lineStart = 0;
    qsizetype start = output.startsWith(QChar::ByteOrderMark) ? 1 : 0;
    for (qsizetype i = start; i <= output.size() && words.size() < kMostWords; ++i) {
        const QChar next = i < output.size() ? output[i] : u'\n';
        if (!kSpaces.contains(next))
            continue;
        if (i > start)
            words.push_back({QStringView(output).sliced(start, i - start), line,
                             static_cast<int>(start - lineStart) + 1});
        start = i + 1;
        if (next == u'\n') {
            ++line;
            lineStart = start;
        }
    }
    return words;
}

Result<std::vector<int>> integersOf(const std::vector<Token>& words, std::size_t most) {
    std::vector<int> integers;
    for (const Token& word : words) {
        if (integers.size() == most)
            return failure(word.at(JudgeWords::tr("%1 follows the end of the answer.").arg(word.quoted())));
        integers.push_back(word.text.toInt());
        if (QString::number(integers.back()) != word.text)
            return failure(word.at(JudgeWords::tr("an integer was expected, not %1.").arg(word.quoted())));
    }
    return integers;
}

} // namespace huisu::judge
