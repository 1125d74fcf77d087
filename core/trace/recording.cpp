#include "core/trace/recording.h"

#include <QFileInfo>

#include <algorithm>
#include <cstring>

namespace huisu::trace {

namespace {

constexpr std::uint32_t kAddressWords = 2;

template <class Value>
bool take(QByteArrayView& bytes, Value& value) {
    if (bytes.size() < static_cast<qsizetype>(sizeof value))
        return false;
    std::memcpy(&value, bytes.data(), sizeof value);
    bytes = bytes.sliced(sizeof value);
    return true;
}

void store(Region& region, std::uint32_t word, std::uint32_t value) {
    char* bytes = word < kAddressWords ? reinterpret_cast<char*>(&region.address) + 4 * std::size_t{word}
                                       : region.bytes.data() + 4 * std::size_t{word - kAddressWords};
    std::memcpy(bytes, &value, sizeof value);
}

} // namespace

Recording Recording::read(const recorder::Plan& plan, const QString& path) {
    Recording recording;
    recording.functionCount_ = plan.functionCount;
    recording.spanStarts_ = {0};
    for (int span = 0; span < plan.spanCount; ++span)
        recording.spanStarts_.push_back(recording.spanStarts_.back() + kAddressWords +
                                        plan.spans[span].words);
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly) || !file.seek(sizeof plan))
        return recording;
    const QByteArray header = file.read(sizeof(recorder::Header));
    if (QByteArrayView rest = header; take(rest, recording.header_))
        recording.events_ = file.read(std::min(recording.header_.eventBytes, recorder::kMostEventBytes));
    return recording;
}

void Recording::replay(const std::function<bool(const recorder::Event&, const Memory&, int)>& see) const {
    using recorder::EventKind;
    Memory memory;
    for (std::size_t span = 1; span < spanStarts_.size(); ++span)
        memory.push_back(
            {0, QByteArray(4LL * (spanStarts_[span] - spanStarts_[span - 1] - kAddressWords), 0)});
    QByteArrayView rest = events_;
    int depth = -1;
    for (recorder::Event event{}; take(rest, event);) {
        depth += event.kind == EventKind::Call ? 1 : 0;
        if (event.kind > EventKind::Return || event.function >= functionCount_ || depth < 0)
            return;
        for (std::uint32_t count = 0; count < event.changes; ++count) {
            recorder::Change change{};
            if (!take(rest, change) || change.word >= spanStarts_.back())
                return;
            const auto start = std::ranges::upper_bound(spanStarts_, change.word) - 1;
            store(memory[start - spanStarts_.begin()], change.word - *start, change.value);
        }
        if (!see(event, memory, depth))
            return;
        depth -= event.kind == EventKind::Return ? 1 : 0;
    }
}

} // namespace huisu::trace
