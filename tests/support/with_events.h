#pragma once

#include <QCoreApplication>
#include <QtCore/qtestsupport_core.h>
#include <gtest/gtest.h>

namespace huisu::test {

/// An event loop, and no widget.
class WithEvents : public testing::Test {
protected:
    static bool eventually(const std::function<bool()>& holds) { return QTest::qWaitFor(holds, 120'000); }

private:
    int argumentCount_ = 0;
    QCoreApplication application_{argumentCount_, nullptr};
};

} // namespace huisu::test
