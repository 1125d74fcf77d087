#include "core/documents/source.h"
#include "core/puzzles/puzzles.h"
#include "core/search/random.h"
#include "tests/core/documents/fuzz/readers_target.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace huisu::test {

namespace {

QByteArray mutated(QByteArray bytes, Random& random) {
    const QByteArrayList pieces{"0", "9", "99999999999", "-1", " ",  "\n", "\t", ",", "=",    "+",
                                "?", "#", ".",           "A",  "\"", "{",  "<",  "|", "\xff", "虫"};
    for (int edits = random.between(1, 3); edits > 0 && !bytes.isEmpty(); --edits) {
        const int place = random.below(static_cast<int>(bytes.size()));
        bytes.replace(place, random.below(3), pieces[random.below(static_cast<int>(pieces.size()))]);
    }
    return bytes;
}

/// Searching is left out of the fuzzer's target, where it would take nearly all the time.
bool isAnsweredSoundly(const Entry& entry) {
    const Result<PuzzlePtr> puzzle = entry.puzzle.and_then(finishedPuzzle);
    if (!puzzle)
        return true;
    const Outcome outcome = (*puzzle)->solve({(*puzzle)->kind().techniquesOf(Strategy::Fast)}, {.nodes = 30});
    const judge::Case test{*puzzle, outcome.solution};
    return outcome.status == Status::Stopped || test.check(test.answer()).isRight();
}

} // namespace

TEST(MutatedInput, IsReadSoundlyOrRefusedWithAPlace) {
    Random random(1);
    for (const Kind* kind : allKinds()) {
        for (const Example& example : kind->examples()) {
            for (int round = 0; round < 120; ++round) {
                const QByteArray clean =
                    round % 4 == 0 ? writeDocument({example.puzzle}) : example.puzzle->text().toUtf8();
                const QByteArray input = mutated(clean, random);
                ASSERT_STREQ(faultInReading(input), nullptr) << input.toStdString();
                const auto source = readSourceBytes(input);
                ASSERT_TRUE(!source || std::ranges::all_of(source->entries, isAnsweredSoundly))
                    << input.toStdString();
            }
        }
    }
}

} // namespace huisu::test
