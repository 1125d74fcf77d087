#include "core/trace/discovery.h"
#include "tests/core/trace/support.h"

#include <gtest/gtest.h>

namespace huisu::test {
namespace {

/// A program can write anywhere in its own recording. The sanitizers watch for the rest.
TEST(Recording, ADamagedOneStillGivesATree) {
    for (const auto& [name, puzzle] : {std::pair("mayan_global", "mayan"),
                                       {"sudoku_global", "sudoku"},
                                       {"cryptarithm_global", "cryptarithm"}}) {
        const OwnProgram source(name, "None");
        const judge::Examiner& examiner = examinerNamed(puzzle);
        const judge::Program program = judge::Program::prepare({{source.path()}}, kNeverStop).value();
        const trace::Instrumented instrumented = trace::Instrumented::prepare(program, kNeverStop).value();
        trace::Method method = trace::discover(instrumented, examiner, kNeverStop).value().method;
        const auto follower = examiner.follower(judge::Case::solve(examiner.samples().front()).value());
        trace::Orders orders = method.ordersFor(*follower);
        orders.mostCalls = 100;
        ASSERT_TRUE(instrumented.run(follower->test(), orders, kNeverStop));

        QFile file(program.bench().path(recorder::kFileName));
        ASSERT_TRUE(file.open(QIODevice::ReadOnly));
        recorder::Plan plan{};
        file.read(reinterpret_cast<char*>(&plan), sizeof plan);
        recorder::Header header{};
        file.peek(reinterpret_cast<char*>(&header), sizeof header);
        const QByteArray sound = file.read(qint64{sizeof header} + header.eventBytes);

        Random random(5);
        int largest = 0;
        for (int round = 0; round < 300; ++round) {
            QByteArray damaged =
                sound.left(random.percent(20) ? random.below(sound.size()) + 1 : sound.size());
            for (int blow = random.between(1, 30); blow > 0; --blow)
                damaged[random.below(damaged.size())] =
                    static_cast<char>(random.below(random.percent(80) ? 10 : 256));
            ASSERT_TRUE(program.bench().write("damaged", QByteArray(sizeof plan, 0) + damaged));
            method.habit = random.below(follower->habits());
            const judge::Record record = trace::transcribe(
                trace::Recording::read(plan, program.bench().path("damaged")), method, *follower);
            for (int node = 1; node < record.size(); ++node) {
                ASSERT_LT(record[node].parent, node);
                ASSERT_LE(record.endOf(node), record.endOf(record[node].parent));
                ASSERT_FALSE(follower->sceneOf(record, node, StepKind::Try).phases.empty());
            }
            largest = std::max(largest, record.size());
        }
        EXPECT_GT(largest, 5) << name;
    }
}

} // namespace
} // namespace huisu::test
