#pragma once

// What the recorder needs of the system. The user's compiler reads this too, so it keeps to C++11.

#include <stdint.h>
#include <stdlib.h>

#ifdef _WIN32
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>
#endif

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
#ifdef _WIN32
extern "C" char __data_start__[], __bss_end__[];
#else
extern "C" char __data_start[], _end[];
#endif
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

namespace recorder {

using Address = uintptr_t;

inline Address addressOf(const void* pointer) {
    return reinterpret_cast<Address>(pointer);
}

/// How many bytes lie from an address to the end of a range, or 0 outside it.
inline Address roomIn(Address address, Address begin, Address end) {
    return address >= begin && address < end ? end - address : 0;
}

/// Makes an existing file so long, and maps it. Null where that fails.
inline void* mapFile(const char* name, uint32_t bytes);

/// The memory of the running program.
class AddressSpace {
public:
    /// Is called once, before main().
    void survey();

    Address heapStart() const { return heapStart_; }

    /// How many bytes can be read from an address on.
    Address roomAt(Address address) const {
        const Address room =
            roomInImage(address) + roomIn(address, addressOf(__builtin_frame_address(0)), stackEnd_);
        return room != 0 ? room : roomInHeap(address);
    }

private:
    static Address roomInImage(Address address);
    Address roomInHeap(Address address) const;

    Address heapStart_;
    Address stackEnd_;
};

#ifdef _WIN32

inline void* mapFile(const char* name, uint32_t bytes) {
    HANDLE file =
        CreateFileA(name, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ, nullptr, OPEN_EXISTING, 0, nullptr);
    HANDLE mapping = file == INVALID_HANDLE_VALUE
                         ? nullptr
                         : CreateFileMappingA(file, nullptr, PAGE_READWRITE, 0, bytes, nullptr);
    return mapping != nullptr ? MapViewOfFile(mapping, FILE_MAP_WRITE, 0, 0, 0) : nullptr;
}

inline MEMORY_BASIC_INFORMATION regionAt(Address address) {
    MEMORY_BASIC_INFORMATION region = {};
    VirtualQuery(reinterpret_cast<const void*>(address), &region, sizeof region);
    return region;
}

inline void AddressSpace::survey() {
    // Later blocks may fill gaps before the first.
    heapStart_ = addressOf(regionAt(addressOf(malloc(1))).AllocationBase);
    const MEMORY_BASIC_INFORMATION stack = regionAt(addressOf(__builtin_frame_address(0)));
    stackEnd_ = addressOf(stack.BaseAddress) + stack.RegionSize;
}

inline Address AddressSpace::roomInImage(Address address) {
    return roomIn(address, addressOf(__data_start__), addressOf(__bss_end__));
}

inline Address AddressSpace::roomInHeap(Address address) const {
    const MEMORY_BASIC_INFORMATION region = regionAt(address);
    const Address begin = addressOf(region.BaseAddress);
    const bool isHeap =
        region.State == MEM_COMMIT && region.Type == MEM_PRIVATE && region.Protect == PAGE_READWRITE;
    return isHeap ? roomIn(address, begin, begin + region.RegionSize) : 0;
}

#else

inline void* mapFile(const char* name, uint32_t bytes) {
    const int file = open(name, O_RDWR);
    if (file < 0)
        return nullptr;
    void* mapped = ftruncate(file, bytes) == 0
                       ? mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0)
                       : MAP_FAILED;
    close(file);
    return mapped != MAP_FAILED ? mapped : nullptr;
}

inline void AddressSpace::survey() {
    static void* const firstOfHeap = malloc(1);
    heapStart_ = addressOf(firstOfHeap);
    stackEnd_ = reinterpret_cast<Address>(environ);
}

inline Address AddressSpace::roomInImage(Address address) {
    return roomIn(address, addressOf(__data_start), addressOf(_end));
}

inline Address AddressSpace::roomInHeap(Address address) const {
    return roomIn(address, heapStart_, addressOf(sbrk(0)));
}

#endif

} // namespace recorder
