#include "core/trace/symbols.h"

#include "core/judge/lookup.h"
#include "core/language/tr.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace huisu::trace {

namespace {

Result<QString> outputOf(const judge::Workbench& bench, const QStringList& words, const Stop& stop) {
    return bench.runTool(words, Tr::tr("%1 has failed:").arg(words.front()), stop);
}

/// "dfs" of "void Solver::dfs<3>(int)".
QString shortNameOf(const QString& name) {
    static const QRegularExpression word(R"((\w+)(?:\[abi:\w+\])?(?:<.*>)?(?:\(|$))");
    return name.contains("{lambda") ? QString("lambda") : word.match(name).captured(1);
}

/// A line of nm.
struct Listed {
    qint64 address = 0;
    qint64 size = 0;
    QChar type;
    QString name;
};

/// By their addresses. Windows' files hold no sizes, so there each reaches to the next.
Result<std::vector<Listed>> listingOf(const judge::Workbench& bench, const QString& nm, const QString& file,
                                      const Stop& stop) {
    return outputOf(bench, {nm, "--demangle", "--print-size", "--defined-only", "--numeric-sort", file}, stop)
        .map([](const QString& output) {
            static const QRegularExpression line(R"(^(\w+) (?:(\w{8,}) )?(\w) (.+)$)",
                                                 QRegularExpression::MultilineOption);
            std::vector<Listed> listing;
            for (const QRegularExpressionMatch& match : line.globalMatch(output))
                listing.push_back({match.captured(1).toLongLong(nullptr, 16),
                                   match.captured(2).toLongLong(nullptr, 16), match.captured(3).front(),
                                   match.captured(4)});
            if (std::ranges::none_of(listing, &Listed::size)) {
                for (Listed& each : listing) {
                    const auto next = std::ranges::upper_bound(listing, each.address, {}, &Listed::address);
                    each.size = next != listing.end() ? next->address - each.address : 0;
                }
            }
            return listing;
        });
}

} // namespace

Result<Symbols> Symbols::read(const judge::Program& program, const Files& files, const Stop& stop) {
    const QString compiler = program.build()->cppCompiler().back();
    const QString nm = judge::toolBeside(compiler, "nm");
    const auto ofSource = listingOf(program.bench(), nm, files.object, stop);
    const auto listing = ofSource.and_then(
        [&](const auto&) { return listingOf(program.bench(), nm, files.executable, stop); });
    if (!listing)
        return failure(listing.error());
    const auto addressOf = [&](const char* name) {
        const auto found = std::ranges::find(*listing, QString(name), &Listed::name);
        return found != listing->end() ? found->address : 0;
    };
    Symbols symbols(program.bench());
    symbols.addr2line_ = judge::toolBeside(compiler, "addr2line");
    symbols.executable_ = files.executable;
    symbols.source_ = QFileInfo(files.source).fileName();
    symbols.origin_ = addressOf("huisu_origin");
    symbols.namedBoard_ = static_cast<recorder::Offset>(addressOf("huisu_named") - symbols.origin_);

    // The executable may hold whole libraries too. A name that starts with a dot is that of a section.
    QSet<QString> ownNames;
    for (const Listed& each : *ofSource) {
        if (!each.name.startsWith('.'))
            ownNames.insert(each.name);
    }
    static const QRegularExpression foreign(R"(^(std|__\w+)::|^_)");
    std::vector<Symbol> code;
    QSet<recorder::Offset> beginnings;
    for (const auto& [address, size, type, name] : *listing) {
        if (size == 0 || !ownNames.contains(name))
            continue;
        const auto begin = static_cast<recorder::Offset>(address - symbols.origin_);
        const Symbol symbol{shortNameOf(name), begin,
                            begin + static_cast<recorder::Offset>(std::min(size, 1LL << 24))};
        if (QString("bBdDuV").contains(type) && !name.contains(foreign)) {
            symbols.variables_.push_back(symbol);
        } else if (QString("tTW").contains(type) && !beginnings.contains(begin)) {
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
    constexpr std::size_t kMostAtOnce = 20'000;
    // So many are too long for a command line.
    QByteArray addresses;
    std::vector<recorder::Offset> asked;
    for (const recorder::Offset offset : code) {
        if (!lines_.contains(offset) && asked.size() < kMostAtOnce) {
            asked.push_back(offset);
            addresses += "0x" + QByteArray::number(static_cast<quint64>(origin_ + offset), 16) + '\n';
        }
    }
    if (asked.empty())
        return {};
    const auto ask = [&] {
        return outputOf(bench_, {addr2line_, "--basenames", "-e", executable_, "@.addresses"}, stop);
    };
    return bench_.write(".addresses", addresses).and_then(ask).map([&](const QString& output) {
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
