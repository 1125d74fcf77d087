#include "core/trace/instrumented.h"

#include "core/io/files.h"
#include "core/language/tr.h"
#include "core/platform/toolchain.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace huisu::trace {

namespace {

constexpr auto kRecorderObject = "recorder.o";
constexpr auto kTracedObject = "traced.o";
constexpr auto kBlockHooks = "-fsanitize-coverage=trace-pc";

Result<void> compileRecorder(const judge::Program& program, const Stop& stop) {
    const judge::Workbench& bench = program.bench();
    for (const QString name : {"format.h", "system.h", "recorder.cpp"}) {
        if (const auto copied = readFile(":/recorder/" + name)
                                    .and_then(std::bind_front(&judge::Workbench::write, bench, name));
            !copied)
            return copied;
    }
    const QStringList options{"-std=gnu++11",
                              "-O2",
                              "-fPIC",
                              "-fno-exceptions",
                              "-fno-threadsafe-statics",
                              "-c",
                              bench.path("recorder.cpp"),
                              "-o",
                              bench.path(kRecorderObject)};
    const QString complaint = Tr::tr("Huisu's recorder does not compile:");
    return bench.runTool(program.build()->cppCompiler() + options, complaint, stop)
        .map([](const QString& /*output*/) {});
}

Diagnostic withOldCompilerNamed(const Diagnostic& error) {
    if (!error.message.contains(kBlockHooks))
        return error;
    return {Tr::tr("That needs GCC 6 or later, and this compiler is older. Red Panda C++ and MSYS2 come with "
                   "a newer one.")};
}

/// Turns the comment that names the board into code, on the same line. Bytes pass through as they are.
QByteArray withBoardNamed(const QByteArray& source) {
    static const QRegularExpression comment(R"(//[ \t]*huisu:([^\r\n]+))");
    return QString::fromLatin1(source)
        .replace(comment, R"({ int x, y; while (huisu_next(&x, &y)) huisu_put((int)(\1)); })")
        .toLatin1();
}

constexpr auto kNamingHeader = R"(#ifdef __cplusplus
extern "C" {
#endif
int huisu_next(void* x, void* y);
void huisu_put(int value);
#ifdef __cplusplus
}
#endif
)";

} // namespace

Result<Instrumented> Instrumented::prepare(const judge::Program& program, const Stop& stop) {
    const judge::Build& build = *program.build();
    const judge::Workbench& bench = program.bench();
    const QFileInfo source(build.source());
    const QByteArray named = withBoardNamed(build.bytes());
    // The copy is what was tested, even if the file has been saved again since.
    const QString copy = "traced." + source.suffix();
    const QStringList options{"-O0",
                              "-g1",
                              "-w",
                              "-finstrument-functions",
                              kBlockHooks,
                              "-iquote",
                              pathForTools(source.absolutePath()),
                              "-include",
                              bench.path("naming.h"),
                              "-c"};
    const auto executable =
        compileRecorder(program, stop)
            .and_then([&] { return bench.write(copy, named); })
            .and_then([&] { return bench.write("naming.h", kNamingHeader); })
            .and_then([&] { return build.remake(kTracedObject, options, stop, bench.path(copy)); })
            .map_error(withOldCompilerNamed)
            .and_then([&](const QString& object) {
                return build.remake(executableName("traced"), {bench.path(kRecorderObject)}, stop, object);
            });
    if (!executable)
        return failure(executable.error());
    return Symbols::read(program, {copy, bench.path(kTracedObject), *executable}, stop)
        .map([&](const Symbols& symbols) {
            Instrumented instrumented(program, symbols);
            instrumented.executable_ = *executable;
            instrumented.lines_ = build.text().split('\n');
            instrumented.namesBoard_ = named != build.bytes();
            return instrumented;
        });
}

std::pair<judge::Record::Exit, int> Instrumented::exitOf(const recorder::Event& event) const {
    static const QRegularExpression returns(R"(^[^/]*\breturn\b)");
    static const QRegularExpression branches(R"(\b(if|else|for|while|switch|case)\b|\})");
    // The last block is the way out that all returns share, as are those at the function's closing brace.
    const int exit = symbols_.lineOf(event.code[0]);
    int line = symbols_.lineOf(event.code[2]);
    const int before = symbols_.lineOf(event.code[3]);
    // Returns that leave the scope of an array share one more block, which has the line of the first of them.
    if ((line == exit && lines_.value(exit - 1).trimmed() == "}") ||
        (line < before && lines_.value(line - 1).contains(returns)))
        line = before;
    // A block may begin some statements before its return.
    for (int next = line; next > 0 && next <= lines_.size(); ++next) {
        if (lines_[next - 1].contains(returns))
            return {judge::Record::Exit::Returned, next};
        if (lines_[next - 1].contains(branches))
            break;
    }
    return {judge::Record::Exit::RanOut, line};
}

Result<RecordedRun> Instrumented::run(const judge::Case& test, const Orders& orders, const Stop& stop) const {
    recorder::Plan plan{orders.mostCalls, orders.looksInsideCalls, orders.endsWhenFull, orders.namedLines,
                        orders.namedWidth};
    for (const Symbol& function :
         std::span(orders.functions)
             .first(std::min<std::size_t>(orders.functions.size(), recorder::kMostFunctions)))
        plan.functions[plan.functionCount++] = {function.begin, function.end};
    for (const recorder::Span& span : orders.spans)
        plan.spans[plan.spanCount++] = span;

    // A run that ends when full takes a moment, unless the program hangs.
    constexpr double kPatience = 2;
    judge::Task task{{executable_}, orders.endsWhenFull ? kPatience : kPatience + program_.task().timeLimit};
    static const QRegularExpression plainName(R"(^\w[\w -]*\.(in|out|ans|txt|dat)$)");
    for (const judge::Build::OpenedFile& file : program_.build()->strayFiles(test.examiner())) {
        if (file.name.contains(plainName))
            (file.isInput ? task.inputFiles : task.outputFiles) << file.name;
    }
    const judge::Workbench& bench = program_.bench();
    return bench.write(recorder::kFileName, QByteArray(reinterpret_cast<const char*>(&plan), sizeof plan))
        .and_then([&] { return bench.attempt(task, test, stop); })
        .map([&](const judge::Attempt& attempt) {
            return RecordedRun{attempt, Recording::read(plan, bench.path(recorder::kFileName))};
        });
}

} // namespace huisu::trace
