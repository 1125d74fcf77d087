#include "app/common/arguments.h"

#include "app/common/console.h"
#include "core/language/tr.h"
#include "core/platform/terminal.h"

#include <cmath>

namespace huisu {

namespace {

std::optional<Language> requestedLanguage(const QStringList& arguments) {
    for (qsizetype i = 0; i < arguments.size() && arguments[i] != "--"; ++i) {
        if (arguments[i] == "--language")
            return languageNamed(arguments.value(i + 1));
        if (arguments[i].startsWith("--language="))
            return languageNamed(arguments[i].section('=', 1));
    }
    return std::nullopt;
}

QStringList namesOf(const OptionSpec& option) {
    if (option.name == "output" || option.name == "help")
        return {option.name.left(1), option.name};
    return {option.name};
}

} // namespace

std::optional<Language> startApplication(const QString& name, const QStringList& arguments) {
    prepareStandardStreams();
    QCoreApplication::setApplicationName(name);
    QCoreApplication::setApplicationVersion(HUISU_VERSION);
    const std::optional<Language> requested = requestedLanguage(arguments);
    setLanguage(requested ? *requested : systemLanguage());
    reportLackOfMemory();
    return requested;
}

Arguments::Arguments(QString usage, QString description)
    : usage_(std::move(usage)), description_(std::move(description)) {}

void Arguments::add(const OptionSpec& option) {
    if (std::ranges::find(specs_, option.name, &OptionSpec::name) != specs_.end())
        return;
    specs_.push_back(option);
    parser_.addOption({namesOf(option), option.help, option.valueName});
}

void Arguments::add(const std::vector<OptionSpec>& options) {
    for (const OptionSpec& option : options)
        add(option);
}

Result<bool> Arguments::parse(const QStringList& arguments) {
    add({{"language", "en|zh_CN", Tr::tr("the language of messages, in place of the system's")},
         {"help", {}, Tr::tr("show this help")},
         {"version", {}, Tr::tr("show the version")}});
    if (!parser_.parse(QStringList(QCoreApplication::applicationName()) + arguments))
        return failure(Tr::tr("%1 See --help.").arg(parser_.errorText()));
    if (parser_.isSet("language") && !languageNamed(parser_.value("language")))
        return failure(
            Tr::tr("--%1 takes %2, not \"%3\"").arg("language", "en|zh_CN", parser_.value("language")));
    if (parser_.isSet("help"))
        printOut(help());
    else if (parser_.isSet("version"))
        printOut(QCoreApplication::applicationName() + ' ' + QCoreApplication::applicationVersion() + '\n');
    else
        return true;
    return false;
}

int Arguments::run(const QStringList& arguments,
                   const std::function<Result<int>(const Arguments&)>& command) {
    const Result<int> status = parse(arguments).and_then(
        [&](bool proceeds) { return proceeds ? command(*this) : Result<int>(Success); });
    return status ? *status : complain(status.error());
}

Options Arguments::options() const {
    Options given;
    for (const OptionSpec& option : specs_) {
        if (parser_.isSet(option.name))
            given[option.name] = option.valueName.isEmpty() ? QString() : parser_.value(option.name);
    }
    return given;
}

QString Arguments::help() const {
    constexpr int kHelpColumn = 28;
    QString text = Tr::tr("Usage: %1 %2").arg(QCoreApplication::applicationName(), usage_) + "\n\n" +
                   description_ + "\n\n" + Tr::tr("Options:") + '\n';
    for (const OptionSpec& option : specs_) {
        const QStringList names = namesOf(option);
        const QString call = "  " + (names.size() > 1 ? '-' + names[0] + ", " : "") + "--" + option.name +
                             ' ' + option.valueName;
        const QString gap = call.size() < kHelpColumn ? QString(kHelpColumn - call.size(), ' ')
                                                      : '\n' + QString(kHelpColumn, ' ');
        text += call + gap + option.help + '\n';
    }
    return text;
}

Result<std::optional<int>> choiceOption(const Options& options, const QString& name,
                                        const QStringList& names) {
    if (!options.contains(name))
        return std::nullopt;
    if (const qsizetype index = names.indexOf(options[name]); index >= 0)
        return static_cast<int>(index);
    return failure(Tr::tr("--%1 takes %2, not \"%3\"").arg(name, names.join('|'), options[name]));
}

Result<std::optional<double>> secondsOption(const Options& options, const QString& name) {
    if (!options.contains(name))
        return std::nullopt;
    if (const double seconds = options[name].toDouble(); seconds > 0 && std::isfinite(seconds))
        return seconds;
    return failure(Tr::tr("--%1 takes a number of seconds above 0, not \"%2\"").arg(name, options[name]));
}

} // namespace huisu
