#pragma once

#include <QTest>
#include <stdexcept>

namespace huisu::test {

inline constexpr int kPatience = 120'000;

/// For helpers, where QVERIFY would return from the helper and let the test go on. This ends the test as a
/// failure.
inline void require(bool holds, const QString& what) {
    if (!holds)
        throw std::runtime_error("Not so: " + what.toStdString());
}

template <class Condition>
void waitUntil(Condition condition, const QString& what) {
    require(QTest::qWaitFor(condition, kPatience), what);
}

} // namespace huisu::test
