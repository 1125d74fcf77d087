#pragma once

#include "core/mayan/model.h"
#include "core/puzzle/scene.h"
#include "core/search/machine.h"

namespace huisu::mayan {

/// The machine's current step, in pictures and a sentence.
Scene narrate(const Machine<Model>& machine);

} // namespace huisu::mayan
