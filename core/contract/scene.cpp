#include "core/contract/scene.h"

#include "core/contract/phrases.h"

#include <algorithm>

namespace huisu {

Scene Scene::still(PicturePtr picture, QString sentence) {
    return {std::move(sentence), {{"still", std::move(picture)}}};
}

Scene Scene::reversed() const {
    Scene result = *this;
    std::ranges::reverse(result.phases);
    for (Phase& phase : result.phases)
        phase.backwards = !phase.backwards;
    return result;
}

QString Scene::caption() const {
    return joined(tried, sentence);
}

double Scene::length() const {
    double sum = 0;
    for (const Phase& phase : phases)
        sum += phase.length;
    return sum;
}

Scene::Instant Scene::at(double progress) const {
    double rest = progress * length();
    const Phase* phase = &phases.front();
    for (; phase != &phases.back() && (progress >= 1 || rest >= phase->length); ++phase)
        rest -= phase->length;
    const double time = progress < 1 && phase->length > 0 ? std::clamp(rest / phase->length, 0.0, 1.0) : 1.0;
    return {phase, phase->backwards ? 1 - time : time};
}

} // namespace huisu
