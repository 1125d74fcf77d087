#include "tests/ui/export/workbench.h"

#include "core/documents/source.h"
#include "core/io/files.h"
#include "core/puzzles/puzzles.h"

#include <QGuiApplication>
#include <QProcess>

namespace huisu {

namespace {

class WithApplication : public testing::Environment {
    void SetUp() override { application_.emplace(count_, arguments_.data()); }
    void TearDown() override { application_.reset(); }

    QByteArray name_ = "test_export";
    std::array<char*, 2> arguments_ = {name_.data(), nullptr};
    int count_ = 1;
    std::optional<QGuiApplication> application_;
};

[[maybe_unused]] const auto* const kApplication = testing::AddGlobalTestEnvironment(new WithApplication);

} // namespace

ExportRequest solvedRequest(const PuzzlePtr& puzzle) {
    return {.puzzle = puzzle,
            .title = kAwkwardTitle,
            .settings = {.techniques = puzzle->kind().techniquesOf(Strategy::Textbook)},
            .lesson = {{}, {{puzzle}}},
            .report = fastReport({.puzzle = puzzle}, nullptr),
            .cap = 100'000};
}

Format formatNamed(const QString& name, std::optional<Content> content) {
    return allFormats()[findFormat(name, content).value()];
}

QString readWith(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments, QIODevice::ReadOnly | QIODevice::Text);
    EXPECT_TRUE(process.waitForFinished()) << program.toStdString() << " did not run";
    EXPECT_EQ(process.exitCode(), 0);
    EXPECT_EQ(process.readAllStandardError().toStdString(), "");
    return QString::fromUtf8(process.readAllStandardOutput()).trimmed();
}

QString xpath(const QString& file, const QString& expression) {
    return readWith("xmllint", {"--nonet", "--xpath", expression, file});
}

QStringList Workbench::files() const {
    return QDir(folder_.path()).entryList(QDir::Files | QDir::Hidden);
}

QString Workbench::textOf(const QString& name) const {
    return QString::fromUtf8(readFile(pathOf(name)).value_or("no such file"));
}

QString Workbench::create(const QString& name, const QString& text) const {
    EXPECT_TRUE(writeFile(pathOf(name), text.toUtf8()));
    return pathOf(name);
}

QString Workbench::exported(const ExportRequest& request, const QString& name,
                            std::optional<Content> content) const {
    const auto result = exportToFile(formatNamed(name, content), request, pathOf(name));
    EXPECT_TRUE(result) << result.error().message.toStdString();
    return pathOf(name);
}

INSTANTIATE_TEST_SUITE_P(Export, EachPuzzle, testing::ValuesIn(allKinds()),
                         [](const auto& test) { return test.param->id().toStdString(); });

} // namespace huisu
