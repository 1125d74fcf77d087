#pragma once

#include "core/contract/puzzle.h"
#include "tests/support/samples.h"
#include "ui/export/formats.h"

#include <QTemporaryDir>
#include <gtest/gtest.h>

inline void PrintTo(const QString& text, std::ostream* stream) {
    *stream << '"' << text.toStdString() << '"';
}

namespace huisu {

/// A title that breaks any format that takes it for markup.
inline const QString kAwkwardTitle = R"(<b>"虫食算" &amp; \N %1 @@title@@</title>)";
/// Solved, with the textbook search to export and the awkward title.
ExportRequest solvedRequest(const PuzzlePtr& puzzle);
Format formatNamed(const QString& name, std::optional<Content> content = {});

/// What a program that shares no code with Huisu prints. It must succeed and have no complaint.
QString readWith(const QString& program, const QStringList& arguments);
QString xpath(const QString& file, const QString& expression);

/// A test with an empty folder of its own.
class Workbench : public testing::Test {
protected:
    [[nodiscard]] QString pathOf(const QString& name) const { return folder_.filePath(name); }
    [[nodiscard]] QStringList files() const;
    [[nodiscard]] QString textOf(const QString& name) const;
    QString create(const QString& name, const QString& text) const;
    /// Exports in the format that the name asks for, and returns the file's path.
    QString exported(const ExportRequest& request, const QString& name,
                     std::optional<Content> content = {}) const;

private:
    QTemporaryDir folder_;
};

/// Runs once for each kind of puzzle, on its first example.
class EachPuzzle : public Workbench, public testing::WithParamInterface<const Kind*> {
protected:
    ExportRequest request = solvedRequest(GetParam()->examples().front().puzzle);
};

} // namespace huisu
