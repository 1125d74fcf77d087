#pragma once

#include "app/common/arguments.h"
#include "core/documents/source.h"

namespace huisu {

/// --puzzle, and the options that each puzzle declares.
void addPuzzleOptions(Arguments& arguments);
Result<ReadOptions> readOptionsOf(const Arguments& arguments);

/// What both programs' options say about how to search.
struct SearchOptions {
    std::optional<Strategy> strategy;
    QStringList with;
    QStringList without;
    bool counting = false;
    std::size_t memoryCap = kDefaultMemoryCap;
    bool portable = false;
    std::optional<double> timeLimit;
    int threads = 1;

    static void addTo(Arguments& arguments);
    static Result<SearchOptions> of(const Arguments& arguments);

    /// `usual` holds where no strategy was named.
    [[nodiscard]] Result<Settings> settingsFor(const Kind& kind, TechniqueSet usual) const;
};

} // namespace huisu
