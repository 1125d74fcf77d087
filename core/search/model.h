#pragma once

#include "core/search/limits.h"

#include <concepts>

namespace huisu {

enum class Goal {
    First, ///< end at the first solution
    Best,  ///< keep the first solution with the highest score
    All,   ///< count the solutions, and keep one of the highest score
};

/// The part of a machine that its model may read and write.
template <class Memory>
struct Context {
    /// The machine counts nodes, solutions and cuts. A model adds the choices it discards and its deductions.
    Tally tally;
    int best = kNoScore;
    /// Never falls along the depth-first order. A table that lives outside the machine marks each entry with
    /// it and ignores higher marks, so neither a replay nor a thread sees what comes later in that order.
    std::uint64_t stamp = 0;
    Memory memory{};
};

struct NoMemory {};

/// A puzzle as the machine sees it. All copies of a machine share one model, so whatever changes during a
/// search is in State (a position), Choices (those not yet tried at a node) or Memory (what was learned).
///
/// A model may also have:
///   void exhausted(const State&, Context&) const   the whole subtree of this open node holds no solution
///   FailedTable& table() const                     is told of threads, and of its share of the memory cap
///   bool splittable() const                        false keeps the search on one thread
///   bool hasFixedOrder() const                     false where the search's past steers its order
template <class M>
concept SearchModel = requires(const M model, typename M::State state, const typename M::State parent,
                               typename M::Choices choices, Context<typename M::Memory> context, Path path) {
    { model.goal() } -> std::same_as<Goal>;
    { model.start(state, context) } -> std::same_as<Verdict>;
    { model.choices(parent, context) } -> std::same_as<typename M::Choices>;
    { model.next(parent, choices, context) } -> std::same_as<std::optional<Choice>>;
    { model.visit(parent, Choice{}, state, context) } -> std::same_as<Verdict>;
    { model.values(parent, path) } -> std::same_as<std::vector<int>>;
};

template <SearchModel Model>
bool hasFixedOrder(const Model& model) {
    if constexpr (requires { model.hasFixedOrder(); })
        return model.hasFixedOrder();
    return true;
}

/// Runs a model's search to its end, or to a limit. A puzzle's search library instantiates it from solve.h.
template <SearchModel Model>
Outcome solveModel(const Model& model, const Limits& limits);

} // namespace huisu
