#pragma once

#include "tests/support/test_window.h"

namespace huisu::test {

/// Gives each test of a derived class a new window that shows the Mayan sample.
class SampleWindowTest : public QObject {
    Q_OBJECT

protected:
    using enum WatchSession::State;

    std::optional<ScratchHome> home_;
    std::optional<TestWindow> window_;

private slots:
    void init();
    void cleanup() { window_.reset(); }
};

} // namespace huisu::test
