#include "tests/support/sample_window_test.h"

#include "tests/support/samples.h"

namespace huisu::test {

void SampleWindowTest::init() {
    home_.emplace();
    window_.emplace();
    window_->paste(kMayanSample);
}

} // namespace huisu::test

#include "moc_sample_window_test.cpp"
