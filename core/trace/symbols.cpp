#include "core/trace/symbols.h"

#include "core/language/tr.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace huisu::trace {

namespace {

Result<QString> outputOf(const judge::Workbench& bench, const QStringList& words, const Stop& stop) {
    return bench.runTool(words, stop)
        .and_then([&](const judge::Workbench::Ending& ending) -> Result<QString> {
            if (!ending.fault.isRight())
                return failure(
                    Tr::tr("%1 has failed: %2").arg(words.front(), shortened(bench.errors().trimmed())));
            return bench.output();
        });
}

/// "dfs" of "void Solver::dfs<3>(int)".
QString shortNameOf(const QString& name) {
    static const QRegularExpression word(R"((\w+)(?:\[abi:\w+\])?(?:<.*>)?(?:\(|$))");
    return name.contains("{lambda") ? QString("lambda") : word.match(name).captured(1);
}

} // namespace

Result<Symbols> Symbols::read(const judge::Workbench& bench, const QString& executable, const QString& source,
                              const Stop& stop) {
    const auto listing =
        outputOf(bench, {"nm", "--demangle", "--print-size", "--defined-only", executable}, stop);
    if (!listing)
        return failure(listing.error());
    static const QRegularExpression entry(R"(^(\w+) (\w{8,}) (\w) (.+)$)",
                                          QRegularExpression::MultilineOption);
    static const QRegularExpression origin(R"(^(\w+) .* huisu_origin$)", QRegularExpression::MultilineOption);
    static const QRegularExpression foreign(R"(^(std|recorder|__\w+)::|^_|^huisu_|@)");
    Symbols symbols(bench);
    symbols.executable_ = executable;
    symbols.source_ = QFileInfo(source).fileName();
    symbols.origin_ = origin.match(*listing).captured(1).toLongLong(nullptr, 16);

    std::vector<Symbol> code;
    QSet<recorder::Offset> beginnings;
    for (const QRegularExpressionMatch& match : entry.globalMatch(*listing)) {
        const auto begin =
            static_cast<recorder::Offset>(match.captured(1).toLongLong(nullptr, 16) - symbols.origin_);
        const auto size =
            static_cast<recorder::Offset>(std::min(match.captured(2).toLongLong(nullptr, 16), 1LL << 24));
        const QString name = match.captured(4);
        const Symbol symbol{shortNameOf(name), begin, begin + size};
        if (name == "huisu_named")
            symbols.namedBoard_ = begin;
        if (QString("bBdDuV").contains(match.captured(3)) && !name.contains(foreign)) {
            symbols.variables_.push_back(symbol);
        } else if (QString("tTW").contains(match.captured(3)) && !beginnings.contains(begin)) {
            code.push_back(symbol);
            beginnings.insert(begin);
        }
    }
    return symbols.learnLines(beginnings, stop).map([&] {
        std::ranges::copy_if(code, std::back_inserter(symbols.functions_),
                             [&](const Symbol& symbol) { return symbols.lineOf(symbol.begin) > 0; });
        return symbols;
    });
}

Result<void> Symbols::learnLines(const QSet<recorder::Offset>& code, const Stop& stop) {
    constexpr qsizetype kMostAtOnce = 20'000;
    QStringList words{"addr2line", "--basenames", "-e", executable_};
    std::vector<recorder::Offset> asked;
    for (const recorder::Offset offset : code) {
        if (!lines_.contains(offset) && words.size() < kMostAtOnce) {
            asked.push_back(offset);
            words << "0x" + QString::number(static_cast<quint64>(origin_ + offset), 16);
        }
    }
    if (asked.empty())
        return {};
    return outputOf(bench_, words, stop).map([&](const QString& output) {
        const QStringList places = output.split('\n');
        for (qsizetype index = 0; index < std::ssize(asked); ++index) {
            const QString place = places.value(index);
            lines_[asked[index]] = place.startsWith(source_ + ':')
                                       ? place.sliced(source_.size() + 1).section(' ', 0, 0).toInt()
                                       : 0;
        }
    });
}

} // namespace huisu::trace
