#include "core/judge/sanitizers.h"

#include "core/language/tr.h"
#include "core/platform/toolchain.h"

#include <QRegularExpression>

namespace huisu::judge {

namespace {

QString inPlainWords(const QString& kind) {
    if (kind == "stack-overflow")
        return Tr::tr("the stack overflows, as it does where a recursion never ends");
    if (kind.endsWith("buffer-overflow") || kind.endsWith("buffer-underflow"))
        return Tr::tr("it reaches outside an array");
    if (kind == "SEGV")
        return Tr::tr("it uses memory that is not its own");
    if (kind == "FPE")
        return Tr::tr("it divides by zero");
    return kind == "ABRT" ? Tr::tr("it aborts, as after a failed assertion or an exception") : kind;
}

/// Many programs that work do something undefined in passing, so what ended the run comes first.
std::optional<Remark> findingIn(const QString& report, const QString& source) {
    const QString place = QRegularExpression::escape(source) + R"(:(\d+))";
    const QRegularExpressionMatch fatal =
        QRegularExpression(R"(ERROR: AddressSanitizer: ([\w-]+)[\s\S]*?#\d+ [^\n]*)" + place).match(report);
    int line = fatal.captured(2).toInt();
    QString what = inPlainWords(fatal.captured(1));
    for (const QRegularExpressionMatch& error :
         QRegularExpression(place + R"(:\d+: runtime error: ([^\n]*))").globalMatch(report)) {
        if (fatal.hasMatch() && error.captured(1) != fatal.captured(2))
            continue;
        line = error.captured(1).toInt();
        what = error.captured(2).contains("without returning a value")
                   ? Tr::tr("the function that begins here ends without returning its value")
                   : shortened(error.captured(2));
        if (fatal.hasMatch())
            break;
    }
    if (line == 0)
        return std::nullopt;
    return Remark{Tr::tr("The sanitizers find a fault at line %1: %2.").arg(line).arg(what), line};
}

} // namespace

Result<Sanitized> Sanitized::prepare(const Program& program, const Stop& stop) {
    constexpr int kSlowdown = 3;
    return program.build()
        ->remake(executableName("sanitized"),
                 {"-O0", "-g", "-w", "-fsanitize=address,undefined", "-D_GLIBCXX_ASSERTIONS"}, stop)
        .map([&](const QString& path) {
            Sanitized sanitized(program);
            sanitized.task_ = {{path},
                               kSlowdown * program.task().timeLimit,
                               {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1", "UBSAN_OPTIONS="}};
            return sanitized;
        });
}

std::optional<Remark> Sanitized::examine(const Case& test, const Stop& stop) const {
    if (!program_.bench().attempt(task_, test, stop))
        return std::nullopt;
    return findingIn(program_.bench().errors(), program_.build()->source());
}

} // namespace huisu::judge
