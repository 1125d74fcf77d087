#include "core/catalogue/catalogue.h"

#include "core/catalogue/words.h"

#include <QStringList>

#include <algorithm>

namespace huisu {

namespace {

const Kind* detect(const Text& text) {
    std::vector<const Kind*> kinds = allKinds();
    std::ranges::sort(kinds, {}, &Kind::detectionOrder);
    const auto found = std::ranges::find_if(kinds, [&](const Kind* kind) { return kind->recognises(text); });
    return found != kinds.end() ? *found : nullptr;
}

} // namespace

const std::vector<const Kind*>& allKinds() {
    static const std::vector<const Kind*> kinds = {};
    return kinds;
}

Result<const Kind*> findKind(const QString& id) {
    QStringList ids;
    for (const Kind* kind : allKinds()) {
        if (kind->id() == id)
            return kind;
        ids << kind->id();
    }
    return failure(CatalogueWords::tr("there is no puzzle \"%1\"; there are %2").arg(id, ids.join(", ")));
}

Result<std::vector<Entry>> readPuzzles(const Text& text, const Options& options, const Kind* kind) {
    const auto first = std::ranges::find_if_not(text.lines(), &Line::isBlank);
    if (first == text.lines().end())
        return failure(CatalogueWords::tr("the input is empty"), 1, 1);
    kind = kind != nullptr ? kind : detect(text);
    if (kind == nullptr)
        return failure(
            first->at(0, CatalogueWords::tr("this does not look like any puzzle that Huisu knows")));
    auto entries = kind->read(text, options);
    if (entries && entries->empty())
        return failure(first->at(0, CatalogueWords::tr("no %1 puzzle was found").arg(kind->title())));
    return entries;
}

} // namespace huisu
