#pragma once

#include <QString>
#include <tl/expected.hpp>

#include <utility>

namespace huisu {

/// A message for the user, with its place in the input where it has one. Places count from 1.
struct Diagnostic {
    QString message;
    int line = 0;
    int column = 0;

    [[nodiscard]] std::pair<int, int> place() const { return {line, column}; }
    /// "FILE:LINE:COLUMN: message", as compilers write it.
    [[nodiscard]] QString forTerminal(const QString& source) const;
    /// "Line 3, column 5: message", without an option that it names in brackets, as in "(--size)".
    [[nodiscard]] QString forWindow() const;
};

template <class T>
using Result = tl::expected<T, Diagnostic>;

inline tl::unexpected<Diagnostic> failure(Diagnostic diagnostic) {
    return tl::unexpected<Diagnostic>(std::move(diagnostic));
}

inline tl::unexpected<Diagnostic> failure(const QString& message, int line = 0, int column = 0) {
    return failure(Diagnostic{message, line, column});
}

Diagnostic outOfMemory();

/// Calls work that gives a Result, and makes a lack of memory its failure.
template <class Work>
auto withinMemory(const Work& work) -> decltype(work()) {
    try {
        return work();
    } catch (const std::bad_alloc&) {
        return failure(outOfMemory());
    }
}

/// The start of a user's text, for a place that shows it in passing. Laying out a whole one can take seconds.
QString shortened(const QString& text, qsizetype longest = 160);

} // namespace huisu
