#pragma once

#include "core/contract/puzzle.h"
#include "core/puzzles/cryptarithm/story/picture.h"

namespace huisu::cryptarithm {

/// A sum that a person fills in. Any digit may be written anywhere; what breaks a rule is marked.
class SumGame final : public Game {
public:
    explicit SumGame(SumPtr sum);

    [[nodiscard]] const Sum& sum() const { return *sum_; }
    [[nodiscard]] const Filling& filling() const { return position_.filling; }
    /// Whether the place is a letter without a given digit, or worm-eaten.
    [[nodiscard]] bool isWritable(Place place) const;
    /// Writes a digit, or with kNoDigit erases one. Null where that is not possible or changes nothing.
    [[nodiscard]] std::shared_ptr<const SumGame> write(Place place, int digit) const;

    [[nodiscard]] Standing standing() const override;
    [[nodiscard]] Scene scene() const override;
    [[nodiscard]] PuzzlePtr rest() const override;

private:
    /// The place that a hint is about.
    struct Lead {
        int column = 0;
        Place place;
        QStringList reason;
        std::vector<Part> parts; ///< Where to look in a formula, which has no column.
    };

    [[nodiscard]] std::optional<Advice> adviseWith(const Solver& solve) const override;
    [[nodiscard]] std::optional<Finding> digitFault() const;
    [[nodiscard]] std::optional<Finding> fault() const;
    [[nodiscard]] Finding appraisal() const;
    [[nodiscard]] std::optional<Lead> forcedLetter() const;
    [[nodiscard]] Lead easiestPlace() const;
    [[nodiscard]] Lead leadTowards(const Filling& solution) const;
    [[nodiscard]] Advice hintsTowards(const Filling& solution) const;

    SumPtr sum_;
    Position previous_;
    Position position_;
};

} // namespace huisu::cryptarithm
