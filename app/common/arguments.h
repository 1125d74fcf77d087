#pragma once

#include "core/contract/options.h"
#include "core/language/tr.h"

#include <QCommandLineParser>

#include <functional>

namespace huisu {

/// Names the application, and installs the language that --language or else the system asks for. It comes
/// before parsing, so that help and errors are in that language. Returns the one that was asked for.
std::optional<Language> startApplication(const QString& name, const QStringList& arguments);

/// The command line of one program or command, with --help, --version and --language.
class Arguments {
public:
    /// `usage` follows the program's name, as in "solve [OPTION...] [FILE...]".
    Arguments(QString usage, QString description);

    void add(const OptionSpec& option);
    void add(const std::vector<OptionSpec>& options);

    /// False where --help or --version has been answered and nothing is left to do.
    Result<bool> parse(const QStringList& arguments);
    /// Parses, calls `command` if anything is left to do, and complains of a failure. Gives the exit status.
    int run(const QStringList& arguments, const std::function<Result<int>(const Arguments&)>& command);

    [[nodiscard]] QStringList positional() const { return parser_.positionalArguments(); }
    /// The last value of each option given.
    [[nodiscard]] Options options() const;
    [[nodiscard]] QStringList values(const QString& name) const { return parser_.values(name); }

private:
    [[nodiscard]] QString help() const;

    QString usage_;
    QString description_;
    std::vector<OptionSpec> specs_;
    QCommandLineParser parser_;
};

/// The place in `names` of an option's value, or nothing where the option is not given.
Result<std::optional<int>> choiceOption(const Options& options, const QString& name,
                                        const QStringList& names);
Result<std::optional<double>> secondsOption(const Options& options, const QString& name);

} // namespace huisu
