#include "core/judge/program.h"

#include "core/judge/lookup.h"
#include "core/language/tr.h"

#include <algorithm>

namespace huisu::judge {

Result<Program> Program::prepare(const Invocation& command, const Stop& stop) {
    if (command.arguments.size() > 1 && std::ranges::all_of(command.arguments, isSourceFile))
        return failure(
            Tr::tr("a judge takes one source file, and so does Huisu. Put the code into one file, or "
                   "compile it yourself and name the executable"));
    const auto bench = Workbench::create();
    if (!bench)
        return failure(bench.error());
    Program program(*bench);
    const auto words = !command.isSource()
                           ? resolveCommand(command.arguments)
                           : Build::make(*bench, command.arguments.front(), command.compiler, stop)
                                 .map([&](const Build& build) {
                                     program.build_ = build;
                                     return QStringList(build.executable());
                                 });
    return words.map([&](const QStringList& found) {
        program.task_ = {found, command.timeLimit};
        return program;
    });
}

} // namespace huisu::judge
