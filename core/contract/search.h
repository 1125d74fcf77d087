#pragma once

#include "core/contract/narrator.h"

#include <memory>

namespace huisu {

/// A search that is watched step by step, whatever its puzzle. Clones share tables without locks, so a search
/// and its clones stay on one thread.
class Search {
public:
    virtual ~Search() = default;

    [[nodiscard]] virtual std::unique_ptr<Search> clone() const = 0;
    /// About how many bytes a clone takes.
    [[nodiscard]] virtual std::size_t footprint() const = 0;

    /// Takes one step and returns it. At the end it stays there.
    virtual Step advance() = 0;
    [[nodiscard]] virtual Step step() const = 0;
    [[nodiscard]] virtual const Tally& tally() const = 0;
    [[nodiscard]] virtual Path path() const = 0;
    /// The choices that still wait at the path's node of that depth, in order.
    [[nodiscard]] virtual std::vector<Choice> untriedAt(int depth) const = 0;
    /// Only at a step of the kind Solution.
    [[nodiscard]] virtual Solution solutionHere() const = 0;
    [[nodiscard]] virtual const std::optional<Solution>& bestSolution() const = 0;
    /// The search of the current node and all below it, without one technique.
    [[nodiscard]] virtual std::unique_ptr<Search> without(TechniqueId technique) const = 0;

    // See Narrator.
    [[nodiscard]] virtual Scene scene(const Hindsight& past) const = 0;
    [[nodiscard]] virtual std::vector<Reason> reasons() const = 0;
    [[nodiscard]] virtual PicturePtr thumbnailAt(int depth) const = 0;
};

/// The machine of one model behind the Search interface. The model has `without(TechniqueId)`, which gives a
/// shared pointer to one that takes the same states and lacks that technique.
template <SearchModel Model>
class ModelSearch final : public Search {
public:
    ModelSearch(std::shared_ptr<const Model> model, Narrator<Model> narrator)
        : model_(std::move(model)),
          narrator_(std::make_shared<const Narrator<Model>>(std::move(narrator))),
          machine_(*model_) {}
    ModelSearch(std::shared_ptr<const Model> model, const ModelSearch& other)
        : model_(std::move(model)), narrator_(other.narrator_), machine_(*model_, other.machine_) {}

    [[nodiscard]] std::unique_ptr<Search> clone() const override {
        return std::make_unique<ModelSearch>(*this);
    }
    [[nodiscard]] std::size_t footprint() const override { return machine_.footprint(); }

    Step advance() override {
        machine_.advance();
        return machine_.step();
    }
    [[nodiscard]] Step step() const override { return machine_.step(); }
    [[nodiscard]] const Tally& tally() const override { return machine_.context().tally; }
    [[nodiscard]] Path path() const override { return machine_.path(); }
    [[nodiscard]] std::vector<Choice> untriedAt(int depth) const override {
        return machine_.untriedAt(depth);
    }
    [[nodiscard]] Solution solutionHere() const override { return machine_.solutionHere(); }
    [[nodiscard]] const std::optional<Solution>& bestSolution() const override {
        return machine_.bestSolution();
    }
    [[nodiscard]] std::unique_ptr<Search> without(TechniqueId technique) const override {
        return std::make_unique<ModelSearch>(model_->without(technique), *this);
    }

    [[nodiscard]] Scene scene(const Hindsight& past) const override {
        return narrator_->scene(machine_, past);
    }
    [[nodiscard]] std::vector<Reason> reasons() const override {
        return narrator_->reasons ? narrator_->reasons(machine_) : std::vector<Reason>();
    }
    [[nodiscard]] PicturePtr thumbnailAt(int depth) const override {
        return narrator_->thumbnail ? narrator_->thumbnail(machine_, depth) : nullptr;
    }

private:
    std::shared_ptr<const Model> model_;
    std::shared_ptr<const Narrator<Model>> narrator_;
    Machine<Model> machine_;
};

} // namespace huisu
