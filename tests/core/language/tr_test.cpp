#include "core/language/tr.h"
#include "tests/support/with_events.h"

#include <atomic>
#include <thread>

namespace huisu {

namespace {

class InChinese : public test::WithEvents {
protected:
    void SetUp() override { setLanguage(Language::Chinese); }
    void TearDown() override { setLanguage(Language::English); }
};

TEST_F(InChinese, NoTextStaysEnglishWhileAWorkerTranslatesToo) {
    constexpr int kTexts = 100'000;
    std::atomic<int> untranslated = 0;
    const auto translate = [&] {
        for (int text = 0; text < kTexts; ++text)
            untranslated += Tr::tr("Nothing vanishes.") == u"没有方块消除。" ? 0 : 1;
    };
    std::thread worker(translate);
    translate();
    worker.join();
    EXPECT_EQ(untranslated, 0);
}

} // namespace

} // namespace huisu
