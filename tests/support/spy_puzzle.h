#pragma once

#include "core/puzzle/kind.h"

#include <QJsonObject>

namespace huisu::test {

/// Stands in for a puzzle, and notes the memory cap that it is solved under.
class SpyPuzzle final : public Puzzle {
public:
    explicit SpyPuzzle(PuzzlePtr real) : real_(std::move(real)) {}

    /// 0 until it has been solved.
    [[nodiscard]] std::size_t memoryCap() const { return memoryCap_; }

    Outcome solve(const Settings& settings, const Limits& limits) const override {
        memoryCap_ = settings.memoryCap;
        return real_->solve(settings, limits);
    }

    const Kind& kind() const override { return real_->kind(); }
    std::vector<Problem> problems() const override { return real_->problems(); }
    QString text() const override { return real_->text(); }
    QJsonObject toJson() const override { return real_->toJson(); }
    Scene scene() const override { return real_->scene(); }
    std::unique_ptr<Search> search(const Settings& settings) const override {
        return real_->search(settings);
    }
    QString label(Choice choice) const override { return real_->label(choice); }
    QString contestAnswer(const Solution& found) const override { return real_->contestAnswer(found); }
    QString readableAnswer(const Solution& found) const override { return real_->readableAnswer(found); }
    QJsonObject jsonAnswer(const Solution& found) const override { return real_->jsonAnswer(found); }
    std::vector<Scene> replay(const Solution& found) const override { return real_->replay(found); }
    std::vector<Scene> storyboard(const Solution& found) const override { return real_->storyboard(found); }

private:
    PuzzlePtr real_;
    mutable std::atomic<std::size_t> memoryCap_ = 0;
};

} // namespace huisu::test
