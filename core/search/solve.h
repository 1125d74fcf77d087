#pragma once

#include "core/search/team.h"

namespace huisu {

/// Where the order of choices is not fixed, threads would find another solution first than one thread does.
template <SearchModel Model>
bool maySplit(const Model& model) {
    if constexpr (requires { model.splittable(); }) {
        if (!model.splittable())
            return false;
    }
    return model.goal() == Goal::All || hasFixedOrder(model);
}

template <SearchModel Model>
Outcome solveModel(const Model& model, const Limits& limits) {
    Overseer overseer(limits);
    Machine<Model> machine(model);
    const Tally& tally = machine.context().tally;
    Slicer slicer;
    bool wantsHelp = false;
    while (!machine.finished() && !wantsHelp && overseer.mayGoOn(tally)) {
        overseer.allotMemory(model);
        machine.run(overseer.allow(slicer.next(), tally));
        wantsHelp = limits.cores != nullptr && limits.cores->any() && maySplit(model) &&
                    overseer.seconds() >= limits.secondsAlone;
    }

    Outcome outcome{Status::Stopped, machine.bestSolution(), tally};
    if (machine.finished())
        outcome.status = outcome.solution ? Status::Solved : Status::Unsolvable;
    else if (wantsHelp)
        outcome = Team<Model>(machine, overseer, *limits.cores).finish();
    outcome.seconds = overseer.seconds();
    return outcome;
}

} // namespace huisu
