// Is linked into a user's program, whose compiler calls the hooks below at every function and every block of
// code. It notes the calls of the functions in the plan, and what changes meanwhile in the plan's memory. It
// knows nothing of puzzles. Its file is mapped, so a crash or a kill loses nothing.

#include "format.h"
#include "system.h"

#include <string.h>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming, performance-no-int-to-ptr)
extern "C" {
char huisu_origin[8];
unsigned char huisu_named[256];
}

namespace recorder {
namespace {

struct Call {
    Address frame;
    int function;
};
constexpr int kDeepest = 4096;

const Plan* plan;
Header* header;
char* events;
AddressSpace space;

Call calls[kDeepest];
int depth = -1;
Offset blocks[3];
int namedCells;
uint32_t shadow[kMostWatchedBytes / 4 + 2 * kMostSpans];

Offset offsetOf(const void* code) {
    return static_cast<Offset>(addressOf(code) - addressOf(huisu_origin));
}

Address resolve(const Place& place) {
    const Address anchors[] = {addressOf(huisu_origin), calls[depth].frame, calls[0].frame,
                               space.heapStart()};
    Address address = anchors[static_cast<int>(place.anchor)];
    for (int hop = 0; hop < place.hopCount; ++hop) {
        if (hop > 0 && space.roomAt(address) < sizeof address)
            return 0;
        if (hop > 0)
            memcpy(&address, reinterpret_cast<const void*>(address), sizeof address);
        address += place.hops[hop].offset + static_cast<intptr_t>(place.hops[hop].perDepth) * depth;
    }
    return address;
}

void becomeFull() {
    header->isFull = 1;
    if (plan->endsWhenFull)
        _exit(0);
}

/// One event, with all that has changed since the one before.
class Entry {
public:
    Entry() : end_(header->eventBytes + sizeof(Event)) {
        uint32_t first = 0;
        for (int index = 0; index < plan->spanCount; ++index) {
            const Span& span = plan->spans[index];
            const uint64_t address = resolve(span.place);
            const Address room = space.roomAt(address) / 4;
            const uint32_t readable = room < span.words ? room : span.words;
            compare(first, &address, 2);
            compare(first + 2, reinterpret_cast<const void*>(address), readable);
            for (uint32_t word = readable; word < span.words && span.words < kLongSpan; ++word)
                note(first + 2 + word, 0);
            first += 2 + span.words;
        }
    }

    void write(Event event) const {
        event.function = calls[depth].function;
        event.changes = (end_ - header->eventBytes - sizeof event) / sizeof(Change);
        if (event.kind == EventKind::Change && event.changes == 0)
            return;
        if (end_ > kMostEventBytes)
            return becomeFull();
        memcpy(events + header->eventBytes, &event, sizeof event);
        header->eventBytes = end_;
    }

private:
    /// Only a survey has longer ones, and what they held before does it no harm.
    static constexpr uint32_t kLongSpan = 1024;

    void note(uint32_t word, uint32_t value) {
        if (shadow[word] == value)
            return;
        const Change change = {word, shadow[word] = value};
        end_ += sizeof change;
        if (end_ <= kMostEventBytes)
            memcpy(events + end_ - sizeof change, &change, sizeof change);
    }

    void compare(uint32_t first, const void* memory, uint32_t words) {
        if (words == 0 || memcmp(shadow + first, memory, size_t{4} * words) == 0)
            return;
        for (uint32_t word = 0; word < words; ++word) {
            uint32_t value = 0;
            memcpy(&value, static_cast<const char*>(memory) + size_t{4} * word, 4);
            note(first + word, value);
        }
    }

    uint32_t end_;
};

bool isRecording() {
    return depth >= 0 && header->isFull == 0;
}

int functionAt(Offset code) {
    for (int index = 0; plan != nullptr && index < plan->functionCount; ++index) {
        if (code >= plan->functions[index].begin && code < plan->functions[index].end)
            return index;
    }
    return -1;
}

__attribute__((constructor(101))) void start() {
    void* mapped = mapFile(kFileName, sizeof(Plan) + sizeof(Header) + kMostEventBytes);
    if (mapped == nullptr)
        return;
    static_assert(sizeof(Plan) % alignof(Header) == 0, "the header follows the plan");
    plan = static_cast<const Plan*>(mapped);
    header = reinterpret_cast<Header*>(static_cast<char*>(mapped) + sizeof(Plan));
    events = reinterpret_cast<char*>(header + 1);
    space.survey();
}

/// Many programs call exit() in the middle of their search.
__attribute__((destructor)) void finish() {
    if (isRecording())
        Entry().write({EventKind::Change, 0, 0, {blocks[0]}});
}

} // namespace

extern "C" void __cyg_profile_func_enter(void* function, void* caller) {
    const int index = functionAt(offsetOf(function));
    if (index < 0)
        return;
    if (++header->calls > plan->mostCalls || depth + 1 == kDeepest)
        becomeFull();
    if (header->isFull != 0)
        return;
    calls[++depth] = {addressOf(__builtin_frame_address(0)), index};
    blocks[0] = blocks[1] = blocks[2] = offsetOf(__builtin_return_address(0));
    Entry().write({EventKind::Call, 0, 0, {offsetOf(caller) - 1}});
}

extern "C" void __cyg_profile_func_exit(void* function, void* caller) {
    if (!isRecording() || functionAt(offsetOf(function)) < 0)
        return;
    const Offset exit = offsetOf(__builtin_return_address(0)) - 1;
    Entry().write({EventKind::Return, 0, 0, {exit, blocks[0], blocks[1], blocks[2]}});
    --depth;
    blocks[0] = blocks[1] = blocks[2] = offsetOf(caller) - 1;
}

extern "C" void __sanitizer_cov_trace_pc() {
    const Offset block = offsetOf(__builtin_return_address(0)) - 1;
    if (header != nullptr)
        header->lastBlock = block;
    if (!isRecording())
        return;
    const Function& running = plan->functions[calls[depth].function];
    if (block < running.begin || block >= running.end)
        return;
    if (plan->looksInsideCalls)
        Entry().write({EventKind::Change, 0, 0, {blocks[0]}});
    blocks[2] = blocks[1];
    blocks[1] = blocks[0];
    blocks[0] = block;
}

/// The line that names the board becomes a loop over these two.
extern "C" int huisu_next(int* line, int* place) {
    if (!isRecording())
        return 0;
    if (namedCells < plan->namedLines * plan->namedWidth) {
        *line = namedCells / plan->namedWidth;
        *place = namedCells % plan->namedWidth;
        return 1;
    }
    namedCells = 0;
    Entry().write({EventKind::Named, 0, 0, {}});
    return 0;
}

extern "C" void huisu_put(int value) {
    huisu_named[namedCells++] = value;
}

} // namespace recorder
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming, performance-no-int-to-ptr)
