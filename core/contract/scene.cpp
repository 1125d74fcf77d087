#include "core/contract/scene.h"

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

Scene Scene::undone(QString newSentence) const {
    // Going back is the less interesting way, so it is quicker.
    constexpr double kPace = 0.6;
    Scene result = reversed();
    result.sentence = std::move(newSentence);
    result.undoing = true;
    for (Phase& phase : result.phases)
        phase.length *= kPace;
    return result;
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
    for (; phase != &phases.back() && rest >= phase->length; ++phase)
        rest -= phase->length;
    const double time = progress < 1 && phase->length > 0 ? std::clamp(rest / phase->length, 0.0, 1.0) : 1.0;
    return {phase, phase->backwards ? 1 - time : time};
}

} // namespace huisu
