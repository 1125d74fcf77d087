#pragma once

// The file through which Huisu and the recorder talk: a Plan that Huisu writes, then the recorder's Header,
// and its events. The user's compiler reads this too, so it keeps to C++11.

#include <stdint.h>

namespace recorder {

constexpr const char* kFileName = ".recording";
constexpr int kMostFunctions = 250;
constexpr int kMostSpans = 250;
constexpr int kMostHops = 5;
constexpr uint32_t kMostWatchedBytes = 4 << 20;
constexpr uint32_t kMostEventBytes = 56 << 20;

/// A place in the program's image, in bytes from the symbol huisu_origin.
using Offset = int32_t;

struct Function {
    Offset begin;
    Offset end;
};

enum class Anchor : int32_t {
    Image,      ///< huisu_origin
    Frame,      ///< of the innermost recorded call
    FirstFrame, ///< of the outermost one
    Heap,
};

struct Hop {
    int32_t offset;
    int32_t perDepth; ///< is added for each recorded call around the innermost
};

/// An address: the anchor plus the first hop, and for each further hop the pointer that is there plus that
/// hop.
struct Place {
    Anchor anchor;
    int32_t hopCount;
    Hop hops[kMostHops];
};

/// Memory to watch. It is recorded as its address in two words, and then its words.
struct Span {
    Place place;
    uint32_t words;
};

struct Plan {
    uint32_t mostCalls;
    bool looksInsideCalls; ///< and not only as they begin and end
    bool endsWhenFull;     ///< or else the program goes on, and only its calls are counted
    int32_t namedLines;    ///< the shape of a board that the source names
    int32_t namedWidth;
    int32_t functionCount;
    int32_t spanCount;
    Function functions[kMostFunctions];
    Span spans[kMostSpans];
};

struct Header {
    uint64_t calls;
    uint32_t eventBytes;
    uint32_t isFull;
    Offset lastBlock; ///< of code that began to run, in any function
};

enum class EventKind : uint8_t { Call, Change, Named, Return };

/// It is followed by its changes.
struct Event {
    EventKind kind;
    uint8_t function;
    uint32_t changes;
    /// Of a call, where it was made. Of a change, the block of code that made it. Of a return, the function's
    /// exit, and then the three blocks before that, the latest first.
    Offset code[4];
};

struct Change {
    uint32_t word; ///< counted through all spans
    uint32_t value;
};

} // namespace recorder
