#pragma once

#include "core/contract/scene.h"
#include "core/search/machine.h"

#include <functional>
#include <span>

namespace huisu {

/// What the search has been through around a node. The machine itself keeps none of it.
struct Hindsight {
    Subtree node;
    std::span<const Subtree> earlier; ///< its finished siblings
    std::span<const Subtree> below;   ///< its finished children
    /// The path to an earlier node, by how many had been entered with it. Empty where that cannot be looked
    /// up.
    std::function<Path(std::uint64_t)> pathTo;
};

/// One thing that a technique worked out at a node without guessing, with its cause.
struct Reason {
    TechniqueId technique = kByTheRules;
    Scene scene;
};

/// Tells the steps of a model's search. Only steps that are shown are told, so it may take its time.
template <SearchModel Model>
struct Narrator {
    /// The current step. Scene::next is left to the shared code.
    std::function<Scene(const Machine<Model>&, const Hindsight&)> scene;
    /// What was deduced or skipped at the current node, in order. May be empty.
    std::function<std::vector<Reason>(const Machine<Model>&)> reasons;
    /// A small picture of the path's node at a depth, for the tree. Empty where words say it better.
    std::function<PicturePtr(const Machine<Model>&, int)> thumbnail;
};

/// Why the search leaves a node whose children are all finished, where the puzzle has nothing more to say.
QString whyAllIsDone(const Hindsight& past);
} // namespace huisu
