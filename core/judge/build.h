#pragma once

#include "core/judge/workbench.h"

namespace huisu::judge {

/// Whether a file is C or C++, by its name.
bool isSourceFile(const QString& path);

/// A source file that compiles, and the command with which it does.
class Build {
public:
    /// Compiles as a judge does, into a file of the bench. The failure holds the compiler's messages.
    /// `compiler` has its options; by default it is $CXX, or else the first that is installed.
    static Result<Build> make(const Workbench& bench, const QString& source, const QStringList& compiler,
                              const Stop& stop);

    /// Compiles the source, or a stand-in for it, with more options. Gives the full path of the result.
    [[nodiscard]] Result<QString> remake(const QString& name, const QStringList& options, const Stop& stop,
                                         const QString& standIn = {}) const;
    /// The C++ compiler alone, for code of Huisu's own.
    [[nodiscard]] const QStringList& cppCompiler() const { return cppCompiler_; }

    [[nodiscard]] const QString& source() const { return source_; }
    [[nodiscard]] const QString& executable() const { return executable_; }
    /// As they were when it was compiled.
    [[nodiscard]] const QByteArray& bytes() const { return bytes_; }
    [[nodiscard]] QString text() const;
    /// The compiler's warnings that point to a fault, and not to a matter of style.
    [[nodiscard]] const std::vector<Remark>& warnings() const { return warnings_; }

    /// A file that the program opens by name.
    struct OpenedFile {
        QString name;
        bool isInput = false;
        int line = 0;
    };
    /// Those that no judge would give it.
    [[nodiscard]] std::vector<OpenedFile> strayFiles(const Examiner& examiner) const;

private:
    Build(Workbench bench, QString source) : bench_(std::move(bench)), source_(std::move(source)) {}

    Workbench bench_;
    QString source_;
    QString executable_;
    QByteArray bytes_;
    QStringList command_;
    QStringList cppCompiler_;
    std::vector<Remark> warnings_;
    std::vector<OpenedFile> opened_;
};

} // namespace huisu::judge
