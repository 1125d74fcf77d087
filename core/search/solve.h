#pragma once

#include "core/search/team.h"

namespace huisu {

/// A search shorter than this is over before threads would pay.
inline constexpr double kSecondsAlone = 0.004;

template <SearchModel Model>
int borrowCores(const Model& model, const Limits& limits) {
    if constexpr (requires { model.splittable(); }) {
        if (!model.splittable())
            return 0;
    }
    return limits.cores != nullptr ? limits.cores->borrowAll() : 0;
}

/// Runs a model's search to its end, or to a limit.
template <SearchModel Model>
Outcome solveModel(const Model& model, const Limits& limits) {
    Overseer overseer(limits);
    Machine<Model> machine(model);
    const Tally& tally = machine.context().tally;
    Slicer slicer;
    int extraThreads = 0;
    while (!machine.finished() && extraThreads == 0 && overseer.mayGoOn(tally)) {
        machine.run(overseer.allow(slicer.next(), tally));
        if (!machine.finished() && overseer.seconds() > kSecondsAlone)
            extraThreads = borrowCores(model, limits);
    }

    Outcome outcome{Status::Stopped, machine.bestSolution(), tally};
    if (extraThreads > 0) {
        outcome = Team<Model>(machine, overseer).finish(extraThreads);
        limits.cores->give(extraThreads);
    } else if (machine.finished()) {
        outcome.status = outcome.solution ? Status::Solved : Status::Unsolvable;
    }
    outcome.seconds = overseer.seconds();
    return outcome;
}

} // namespace huisu
