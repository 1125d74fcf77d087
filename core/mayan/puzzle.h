#pragma once

#include "core/mayan/rules.h"
#include "core/puzzle/puzzle.h"

namespace huisu::mayan {

class MayanPuzzle final : public Puzzle {
public:
    explicit MayanPuzzle(const Level& level) : level_(level) {}

    [[nodiscard]] const Level& level() const { return level_; }

    [[nodiscard]] const Kind& kind() const override;
    [[nodiscard]] std::vector<Problem> problems() const override;

    [[nodiscard]] QString text() const override;
    [[nodiscard]] Options options() const override;
    [[nodiscard]] QJsonObject toJson() const override;
    [[nodiscard]] Scene scene() const override;

    [[nodiscard]] Outcome solve(const Settings& settings, const Limits& limits) const override;
    [[nodiscard]] std::unique_ptr<Search> search(const Settings& settings) const override;
    [[nodiscard]] QString label(Choice choice) const override;

    [[nodiscard]] QString contestAnswer(const Solution& solution) const override;
    [[nodiscard]] QString readableAnswer(const Solution& solution) const override;
    [[nodiscard]] QJsonObject jsonAnswer(const Solution& solution) const override;
    [[nodiscard]] std::vector<Scene> replay(const Solution& solution) const override;
    [[nodiscard]] std::vector<Scene> storyboard(const Solution& solution) const override;

    [[nodiscard]] std::shared_ptr<const Game> play() const override;

private:
    Level level_;
};

PuzzlePtr makePuzzle(const Level& level);
/// Of a puzzle of this kind.
const Level& levelOf(const Puzzle& puzzle);

} // namespace huisu::mayan
