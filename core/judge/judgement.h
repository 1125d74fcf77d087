#pragma once

#include "core/io/text.h"
#include "core/puzzle/scene.h"

namespace huisu::judge {

enum class Grade { Right, Wrong, Malformed, Crashed, TimedOut, Flooded };

/// For programs, never translated. The first three are testlib's.
QString nameOf(Grade grade);
QString titleOf(Grade grade);

struct Judgement {
    Grade grade = Grade::Right;
    QString reason;
    /// The output replayed as far as its first fault; empty where only the right answer can show the fault.
    std::vector<Scene> scenes;

    static Judgement malformed(const Diagnostic& fault) { return {Grade::Malformed, fault.forWindow()}; }
    [[nodiscard]] bool isRight() const { return grade == Grade::Right; }
    /// The grade and the reason, for a person.
    [[nodiscard]] QString sentence() const;
};

/// Splits an output as a judge does: at white space alone, and with nothing tidied.
std::vector<Token> wordsOf(const QString& output);
std::vector<Token> wordsOf(QString&&) = delete;

/// Reads at most `most` integers, written as a judge wants them: no plus sign and no leading zero.
Result<std::vector<int>> integersOf(const std::vector<Token>& words, std::size_t most);

} // namespace huisu::judge
