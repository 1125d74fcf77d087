#pragma once

#include "core/puzzle/search.h"
#include "core/search/machine.h"

#include <functional>

namespace huisu {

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
