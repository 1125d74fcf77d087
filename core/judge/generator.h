#pragma once

#include "core/contract/examination.h"

namespace huisu::judge {

/// A range of the textbook search's nodes.
struct Difficulty {
    QString name; ///< never translated
    QString title;
    int fewestNodes = 0;
    std::optional<int> mostNodes;
};
std::vector<Difficulty> difficulties();

/// The wishes that hold for every kind of puzzle.
std::vector<OptionSpec> commonWishes();

/// Makes random puzzles with their answers. What it makes depends on the seed alone: the clock and the stop
/// flag only ever turn a result into an error.
class Generator {
public:
    static Result<Generator> create(const Examiner& examiner, const Options& wishes, const Stop& stop,
                                    int secondsEach = Deadline::kUsualSeconds);

    [[nodiscard]] const Examiner& examiner() const { return *examiner_; }
    [[nodiscard]] const Stop& stop() const { return *stop_; }
    /// Whether every puzzle is within reach of a right textbook solver, in the contest's time.
    [[nodiscard]] bool isForContest() const { return forContest_; }

    /// A puzzle of fair size.
    [[nodiscard]] Result<Case> any(Random& random) const;
    /// As near to the sketch as the wishes allow.
    [[nodiscard]] Result<Case> make(Sketch sketch, Random& random) const;
    /// A small puzzle that every imitation of the mistake gets wrong, or nothing where the wishes seem to
    /// allow none.
    [[nodiscard]] Result<std::optional<Case>> trap(const Mistake& mistake, Random& random) const;

private:
    Generator(const Examiner& examiner, const Stop& stop, int secondsEach)
        : examiner_(&examiner), stop_(&stop), secondsEach_(secondsEach) {}

    [[nodiscard]] Result<void> readCommonWishes(const Options& wishes);
    [[nodiscard]] std::optional<Case> draw(Sketch sketch, Random& random, const Deadline& deadline) const;
    [[nodiscard]] std::strong_ordering compareDifficulty(const Case& test, bool probing,
                                                         const Deadline& deadline) const;

    const Examiner* examiner_;
    const Stop* stop_;
    int secondsEach_;
    Drafter drafter_;
    std::optional<bool> solvable_;
    bool unique_ = false;
    bool forContest_ = false;
    int fewestNodes_ = 0;
    std::optional<int> mostNodes_;
};

} // namespace huisu::judge
