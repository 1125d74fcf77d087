#pragma once

#include "tests/core/judge/support.h"

namespace huisu::test {

/// One of tests/core/trace/programs, with a slip or none, in a folder of its own.
class OwnProgram {
public:
    OwnProgram(const QString& name, const QString& slip) : name_(name) {
        for (const char* header : {"slip.h", "mayan.h", "sudoku.h"})
            put(folder_.filePath(header), original(header));
        save(slip);
    }

    void save(const QString& slip) const {
        write("#define SLIP " + slip.toUtf8() + '\n' + original(name_ + ".cpp"));
    }
    void write(const QByteArray& source) const { put(path(), source); }

    [[nodiscard]] QString path() const { return folder_.filePath(name_ + ".cpp"); }
    [[nodiscard]] QByteArray source() const { return readFile(path()).value(); }
    [[nodiscard]] int lineWith(const char* text) const {
        return static_cast<int>(source().first(source().indexOf(text)).count('\n')) + 1;
    }

private:
    static void put(const QString& path, const QByteArray& bytes) {
        if (!writeFile(path, bytes))
            throw std::runtime_error("cannot write " + path.toStdString());
    }
    static QByteArray original(const QString& file) {
        return readFile(HUISU_SOURCE_DIR "/tests/core/trace/programs/" + file).value();
    }

    QTemporaryDir folder_;
    QString name_;
};

} // namespace huisu::test
