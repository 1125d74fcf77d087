#pragma once

#include "core/contract/scene.h"
#include "core/search/machine.h"
#include "core/search/step.h"

#include <functional>
#include <optional>

namespace huisu {

/// A search that is watched step by step, whatever its puzzle. Clones share tables without locks, so a search
/// and its clones stay on one thread.
class Search {
public:
    virtual ~Search() = default;

    [[nodiscard]] virtual std::unique_ptr<Search> clone() const = 0;
    /// Takes one step and returns it. At the end it stays there.
    virtual Step advance() = 0;

    [[nodiscard]] virtual Step step() const = 0;
    [[nodiscard]] virtual const Tally& tally() const = 0;
    [[nodiscard]] virtual Path path() const = 0;
    /// Only at a step of the kind Solution.
    [[nodiscard]] virtual Solution solutionHere() const = 0;
    [[nodiscard]] virtual const std::optional<Solution>& bestSolution() const = 0;
    /// The current step, in pictures and one sentence.
    [[nodiscard]] virtual Scene scene() const = 0;
    /// About how many bytes a clone takes.
    [[nodiscard]] virtual std::size_t footprint() const = 0;
};

/// The machine of one model behind the Search interface.
template <SearchModel Model>
class ModelSearch final : public Search {
public:
    /// Tells the machine's current step. Only steps that are shown are told, so it may take its time.
    using Narrator = std::function<Scene(const Machine<Model>&)>;

    ModelSearch(std::shared_ptr<const Model> model, Narrator narrator)
        : model_(std::move(model)),
          narrator_(std::make_shared<const Narrator>(std::move(narrator))),
          machine_(*model_) {}

    [[nodiscard]] std::unique_ptr<Search> clone() const override {
        return std::make_unique<ModelSearch>(*this);
    }
    Step advance() override {
        machine_.advance();
        return machine_.step();
    }

    [[nodiscard]] Step step() const override { return machine_.step(); }
    [[nodiscard]] const Tally& tally() const override { return machine_.context().tally; }
    [[nodiscard]] Path path() const override { return machine_.path(); }
    [[nodiscard]] Solution solutionHere() const override { return machine_.solutionHere(); }
    [[nodiscard]] const std::optional<Solution>& bestSolution() const override {
        return machine_.bestSolution();
    }
    [[nodiscard]] Scene scene() const override { return (*narrator_)(machine_); }
    [[nodiscard]] std::size_t footprint() const override { return machine_.footprint(); }

private:
    std::shared_ptr<const Model> model_;
    std::shared_ptr<const Narrator> narrator_;
    Machine<Model> machine_;
};

} // namespace huisu
