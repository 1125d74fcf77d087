#pragma once

#include "core/judge/program.h"

#include <map>

namespace huisu::judge {

/// A usual mistake that a program's outputs point to.
struct Suspicion {
    Mistake mistake;
    int agreements = 0; ///< of the telling puzzles, those on which the program does the same
    int telling = 0;    ///< the puzzles that the mistake gets wrong

    [[nodiscard]] QString sentence() const;
};

/// Whether some way of making the mistake gives this wrong output.
bool explains(const Mistake& mistake, const Attempt& attempt);

/// Names a program's mistake, or none. A right answer is no sign of any, so a mistake is judged on puzzles
/// that it gets wrong, and the program is run on traps for each one that is in question.
class Diagnosis {
public:
    Diagnosis(Contestant contestant, const Stop& stop) : contestant_(std::move(contestant)), stop_(stop) {}

    /// Takes note of a run on an ordinary puzzle.
    void add(const Attempt& attempt);
    [[nodiscard]] bool hasEnough() const;
    [[nodiscard]] std::optional<Suspicion> causeOf(const Attempt& failure);

private:
    struct Candidate {
        Suspicion suspicion;
        std::vector<Attempt> explained;
    };

    const std::vector<Attempt>& trapsFor(const Mistake& mistake, int number, const Case& like);
    [[nodiscard]] std::optional<Candidate> weigh(const Mistake& mistake, int number, const Attempt& failure);

    Contestant contestant_;
    const Stop& stop_;
    std::vector<Attempt> ordinary_;
    std::map<std::pair<const Examiner*, int>, std::vector<Attempt>> traps_;
};

} // namespace huisu::judge
