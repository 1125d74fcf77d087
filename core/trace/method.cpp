#include "core/trace/method.h"

namespace huisu::trace {

using judge::Moment;
using recorder::EventKind;

Orders Method::ordersFor(const judge::Follower& follower) const {
    const std::vector<judge::Table> tables = follower.encodings()[encoding].tables;
    Orders orders{.functions = functions,
                  .looksInsideCalls = !isNamed,
                  .namedLines = tables[0].lines,
                  .namedWidth = tables[0].width};
    for (std::size_t table = 0; table < tables.size(); ++table)
        std::ranges::copy(layouts[table].spansFor(tables[table]), std::back_inserter(orders.spans));
    return orders;
}

Transcription::Transcription(const Method& method, const judge::Follower& follower,
                             const Instrumented* program)
    : method_(method),
      program_(program),
      encoding_(follower.encodings()[method.encoding]),
      record_(std::make_unique<judge::Record>(follower.start())),
      scribe_(follower.scribe(*record_, method.habit)),
      moment_{.values = follower.start()} {}

bool Transcription::see(const recorder::Event& event, const Memory& memory) {
    bytes_.clear();
    std::span<const Region> regions = memory;
    for (std::size_t table = 0; table < encoding_.tables.size(); ++table)
        regions = method_.layouts[table].read(encoding_.tables[table], regions, bytes_);
    encoding_.decode(bytes_, moment_.values);

    if (method_.isNamed)
        seeNamed(event);
    else
        tell(event);
    return !record_->isFull();
}

/// A call counts from when it names its board, and keeps that board.
void Transcription::seeNamed(const recorder::Event& event) {
    if (event.kind == EventKind::Call) {
        calls_.push_back({event});
    } else if (event.kind == EventKind::Named && !calls_.back().named) {
        calls_.back().named = moment_.values;
        tell(calls_.back().call);
    } else if (event.kind == EventKind::Return) {
        const NamingCall ending = calls_.back();
        calls_.pop_back();
        if (!ending.named)
            return;
        moment_.values = *ending.named;
        tell(event);
        if (!calls_.empty() && calls_.back().named) {
            moment_.values = *calls_.back().named;
            tell({EventKind::Change, calls_.back().call.function, 0, {ending.call.code[0]}});
        }
    }
}

void Transcription::tell(const recorder::Event& event) {
    moment_.kind = event.kind == EventKind::Call     ? Moment::Kind::Call
                   : event.kind == EventKind::Return ? Moment::Kind::Return
                                                     : Moment::Kind::Change;
    moment_.function = event.function;
    moment_.exit = judge::Record::Exit::RanOut;
    if (program_ != nullptr && event.kind == EventKind::Return) {
        const quint64 way =
            quint64{static_cast<quint32>(event.code[2])} << 32 | static_cast<quint32>(event.code[3]);
        if (!exits_.contains(way))
            exits_[way] = program_->exitOf(event);
        std::tie(moment_.exit, moment_.line) = exits_[way];
    } else if (program_ != nullptr) {
        moment_.line = program_->symbols().lineOf(event.code[0]);
    }
    scribe_->see(moment_);
}

judge::Record Transcription::finish(bool hasEnded) {
    scribe_->finish(hasEnded && !record_->isFull());
    return std::move(*record_);
}

judge::Record transcribe(const Recording& recording, const Method& method, const judge::Follower& follower,
                         const Instrumented* program) {
    Transcription transcription(method, follower, program);
    recording.replay([&](const recorder::Event& event, const Memory& memory, int) {
        return transcription.see(event, memory);
    });
    return transcription.finish(!recording.isCutShort());
}

} // namespace huisu::trace
