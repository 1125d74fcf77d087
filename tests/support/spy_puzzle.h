#pragma once

#include "core/contract/puzzle.h"
#include "core/contract/search.h"

#include <QJsonObject>

namespace huisu::test {

/// Stands in for a puzzle, and lets a test step in when it is solved or searched.
class SpyPuzzle : public Puzzle {
public:
    /// Is called on the searching thread, before the real search.
    using Hook = std::function<void(const Limits&)>;

    explicit SpyPuzzle(
        PuzzlePtr real, Hook hook = [](const Limits&) {})
        : real_(std::move(real)), hook_(std::move(hook)) {}

    /// 0 until it has been solved.
    [[nodiscard]] std::size_t memoryCap() const { return memoryCap_; }

    Outcome solve(const Settings& settings, const Limits& limits) const override {
        memoryCap_ = settings.memoryCap;
        hook_(limits);
        return real_->solve(settings, limits);
    }

    const Kind& kind() const override { return real_->kind(); }
    std::vector<Problem> problems() const override { return real_->problems(); }
    QString text() const override { return real_->text(); }
    QJsonObject toJson() const override { return real_->toJson(); }
    Scene scene() const override { return real_->scene(); }
    std::unique_ptr<Search> search(const Settings& settings) const override {
        hook_({});
        return real_->search(settings);
    }
    QString label(Choice choice) const override { return real_->label(choice); }
    ChoiceWords wordsFor(Choice choice, int depth) const override { return real_->wordsFor(choice, depth); }
    QString rulesInBrief() const override { return real_->rulesInBrief(); }
    QString contestAnswer(const Solution& found) const override { return real_->contestAnswer(found); }
    QString readableAnswer(const Solution& found) const override { return real_->readableAnswer(found); }
    QJsonObject jsonAnswer(const Solution& found) const override { return real_->jsonAnswer(found); }
    std::vector<Scene> replay(const Solution& found) const override { return real_->replay(found); }
    std::vector<Scene> storyboard(const Solution& found) const override { return real_->storyboard(found); }

private:
    PuzzlePtr real_;
    Hook hook_;
    mutable std::atomic<std::size_t> memoryCap_ = 0;
};

} // namespace huisu::test
