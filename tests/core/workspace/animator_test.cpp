#include "core/workspace/animator.h"
#include "tests/support/with_events.h"

namespace huisu {

namespace {

using Animating = test::WithEvents;

Scene saying(const QString& sentence) {
    return Scene::still(nullptr, sentence);
}

TEST_F(Animating, CuesFollowOneAnotherAndThenTheEnd) {
    Animator animator;
    QStringList told;
    const auto cue = [&](const QString& name) {
        return Cue{saying(name), 1, 2, [&] { told << animator.scene().sentence; }};
    };
    animator.play({cue("a"), cue("b"), cue("c")}, [&] { told << "end"; });
    EXPECT_EQ(told, QStringList{"a"});
    ASSERT_TRUE(eventually([&] { return told.contains("end") && !animator.isMoving(); }));
    EXPECT_EQ(told, (QStringList{"a", "b", "c", "end"}));
    EXPECT_EQ(animator.progress(), 1);
}

TEST_F(Animating, ANewSceneDropsAllThatWasToCome) {
    Animator animator;
    QStringList told;
    animator.play({Cue{saying("old"), 60'000}, Cue{saying("older"), 0, 0, [&] { told << "older"; }}},
                  [&] { told << "old end"; });
    EXPECT_EQ(animator.progress(), 0);
    animator.play({Cue{saying("new"), 0, 5}}, [&] { told << "new end"; });
    EXPECT_EQ(animator.progress(), 1);
    ASSERT_TRUE(eventually([&] { return !told.isEmpty(); }));
    EXPECT_EQ(told, QStringList{"new end"});
}

TEST_F(Animating, AWaitCanBeHurried) {
    Animator animator;
    bool ended = false;
    animator.play({Cue{saying("slow"), 0, 3'600'000}}, [&] { ended = true; });
    animator.hurry(1e-6);
    EXPECT_TRUE(eventually([&] { return ended; }));
}

} // namespace

TEST(Scene, ComesToRestInItsLastPhaseHoweverItsLengthsRound) {
    const Scene scene{{}, {{"a", nullptr, 0.7}, {"b", nullptr, 0.1}, {"c", nullptr, 0}}};
    EXPECT_EQ(scene.at(1).phase, &scene.phases.back());
}

} // namespace huisu
