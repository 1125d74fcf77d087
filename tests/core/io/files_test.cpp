#include "core/io/files.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <gtest/gtest.h>

namespace huisu {

TEST(Files, AFailedWriteLeavesTheOldFileAndNothingElse) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("work");
    ASSERT_TRUE(writeFile(path, "old"));
    const auto result = writeFile(path, [](QIODevice& device) -> Result<void> {
        device.write("half of the new");
        return failure("cancelled");
    });
    EXPECT_EQ(result.error().message, "cancelled");
    EXPECT_EQ(readFile(path).value(), "old");
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList("work"));
}

TEST(Files, ErrorsNameTheirCause) {
    const QTemporaryDir folder;
    const QRegularExpression notThere("No such file|not found|cannot find");
    EXPECT_TRUE(writeFile(folder.filePath("no/such/folder"), "x").error().message.contains(notThere));
    EXPECT_TRUE(readFile(folder.filePath("missing")).error().message.contains(notThere));
    EXPECT_TRUE(readFile(folder.path()).error().message.contains("folder"));
}

#ifdef Q_OS_LINUX
TEST(Files, AFullDiskIsNamed) {
    EXPECT_TRUE(writeFile("/dev/full", "x").error().message.contains("No space"));
}

TEST(Files, AnEndlessStreamIsRefused) {
    EXPECT_TRUE(readFile("/dev/zero").error().message.contains("limit of 64 MB"));
}
#endif

} // namespace huisu
