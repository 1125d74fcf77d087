#pragma once

#include "core/io/text.h"

namespace huisu {

/// What a line is that no puzzle uses. Nothing here knows the form of any puzzle.
enum class Leftover {
    Frame,   ///< blank, a comment, markup, strokes, or the numbers of an axis
    Heading, ///< words, or a date
    Number,  ///< a puzzle's number, which is a heading if a puzzle follows
    Data,    ///< what only a puzzle or its answer would look like
};

Leftover leftoverOf(const Line& line);

/// A problem's sample comes with its answer, under a heading such as "Sample output".
bool announcesAnswer(const Line& line);

} // namespace huisu
