#include "core/contract/following.h"

#include "core/contract/search.h"
#include "core/language/tr.h"

#include <algorithm>

namespace huisu::judge {

namespace {

/// A position is the givens and what the calls on the stack have written and not yet taken back. That, and
/// not all of memory, since a program may leave the digits of a finished branch in place.
class FillingScribe final : public Scribe {
public:
    FillingScribe(const FillingFollower& follower, Record& record)
        : follower_(follower), record_(record), position_(follower.start()), memory_(position_) {
        record_[0].verdict = follower.verdictOf(position_);
    }

    void see(const Moment& moment) override {
        takeBack(moment);
        for (int cell = 0; cell < std::ssize(memory_); ++cell) {
            const std::int8_t value = moment.values[cell];
            if (value != memory_[cell] && value != kNoValue && value != position_[cell])
                write(cell, value, moment.line);
        }
        memory_ = moment.values;
        if (moment.kind == Moment::Kind::Call)
            call(moment);
        else if (moment.kind == Moment::Kind::Return)
            leaveCall(moment);
    }

    void finish(bool /*hasEnded*/) override {}

private:
    struct Write {
        int cell;
        int value;
        int line;
    };

    [[nodiscard]] int floor() const { return calls_.empty() ? 0 : record_[calls_.back()].depth; }

    /// The running call's own writes that are gone from memory. Those after one of them are made again.
    void takeBack(const Moment& moment) {
        const auto isGone = [&](const Write& made) { return moment.values[made.cell] != made.value; };
        const auto first = std::find_if(path_.begin() + floor(), path_.end(), isGone);
        std::vector<Write> kept;
        std::remove_copy_if(first, path_.end(), std::back_inserter(kept), isGone);
        for (const auto length = first - path_.begin(); std::ssize(path_) > length;)
            pop(moment.line);
        // They are often on their way out too, so they wait until the search goes on.
        std::erase_if(waiting_, isGone);
        waiting_.insert(waiting_.begin(), kept.begin(), kept.end());
    }

    void pop(int line) {
        const Record::Node& node = record_[record_.current()];
        const bool hasReturned = node.exit != Record::Exit::Never;
        record_.leave(hasReturned ? node.exit : Record::Exit::TakenBack, hasReturned ? node.exitLine : line);
        position_ = record_.valuesAt(record_.current());
        path_.pop_back();
    }

    void write(int cell, int value, int line) {
        waiting_.push_back({cell, value, line});
        pushWaiting();
    }

    void pushWaiting() {
        for (const Write& made : std::exchange(waiting_, {})) {
            if (position_[made.cell] == made.value)
                continue;
            // A value that is replaced was no step of the search that this reading can make sense of.
            record_.puzzling += position_[made.cell] != kNoValue ? 1 : 0;
            position_[made.cell] = static_cast<std::int8_t>(made.value);
            const int node = record_.enter(follower_.choiceOf(made.cell, made.value), position_, made.line);
            record_[node].verdict = follower_.verdictOf(position_);
            path_.push_back(made);
        }
    }

    void call(const Moment& moment) {
        pushWaiting();
        const int node = record_.current();
        calls_.push_back(node);
        record_[node].exit = Record::Exit::Never;
        if (std::exchange(record_[node].isCalled, true))
            return;
        record_[node].line = moment.line;
        record_[node].function = static_cast<std::uint8_t>(moment.function);
        if (node > 0 && follower_.fits(position_, path_.back().cell))
            ++record_.understood;
        if (calls_.size() > 1)
            judgePathTo(calls_[calls_.size() - 2]);
        if (record_.leftovers.empty() && memory_ != position_)
            record_.leftovers.push_back({node, memory_});
    }

    /// A call may check its own position first, so that is judged only once it calls again with another.
    void judgePathTo(int node) {
        for (; node > judged_ && !record_.breach; node = record_[node].parent) {
            if (!follower_.fits(record_.valuesAt(node), FillingFollower::cellOf(record_, node)))
                record_.breach = follower_.breachAt(record_, node);
        }
        judged_ = std::max(judged_, calls_[calls_.size() - 2]);
    }

    void leaveCall(const Moment& moment) {
        waiting_.clear();
        while (std::ssize(path_) > floor())
            pop(moment.line);
        // Of several calls for one node, the innermost is the one that gives up.
        if (Record::Node& node = record_[calls_.back()]; node.exit == Record::Exit::Never) {
            node.exit = moment.exit;
            node.exitLine = moment.line;
        }
        calls_.pop_back();
    }

    const FillingFollower& follower_;
    Record& record_;
    Values position_;
    Values memory_;
    std::vector<Write> path_;
    std::vector<Write> waiting_;
    std::vector<int> calls_; ///< the node of each call on the stack
    int judged_ = 0;
};

} // namespace

bool Follower::cutsRest(TechniqueId technique, const Spot& spot) const {
    const PuzzlePtr rest = restOf(spot);
    const auto isCutWith = [&](TechniqueSet techniques) {
        return rest->search({.techniques = techniques, .memoryCap = 0})->step().verdict.kind == Verdict::Cut;
    };
    return isCutWith(TechniqueSet().with(technique)) && !isCutWith({});
}

std::unique_ptr<Scribe> FillingFollower::scribe(Record& record, int /*habit*/) const {
    return std::make_unique<FillingScribe>(*this, record);
}

bool FillingFollower::leadsToAnswer(const Values& values, int /*depth*/) const {
    return std::ranges::equal(values, test().solution->values,
                              [](int value, int right) { return value == kNoValue || value == right; });
}

Choice FillingFollower::choiceMissedAt(const Record& record, int node) const {
    const Values values = record.valuesAt(node);
    const int cell = record.isLeaf(node)
                         ? static_cast<int>(std::ranges::find(values, kNoValue) - values.begin())
                         : cellOf(record, node + 1);
    return choiceOf(cell, test().solution->values[cell]);
}

std::optional<Departure> FillingFollower::untidinessAt(const Record& record, int lost) const {
    if (record.leftovers.empty() || record.leftovers.front().node >= record.endOf(lost))
        return std::nullopt;
    const auto& [node, memory] = record.leftovers.front();
    const Values position = record.valuesAt(node);
    const auto cell = static_cast<int>(std::ranges::mismatch(memory, position).in1 - memory.begin());
    const bool isLeftOver = memory[cell] != kNoValue;
    const Values& shown = isLeftOver ? memory : position;
    Scene scene = faultScene(shown, cell);
    scene.sentence =
        (isLeftOver
             ? Tr::tr("The position was not restored: %1 is left over from a branch that has ended.")
             : Tr::tr("The position was not restored: %1 has been erased, though it still holds here."))
            .arg(test().puzzle->wordsFor(choiceOf(cell, shown[cell]), 1).phrase);
    return Departure{"restore", node, scene};
}

int FillingFollower::cellOf(const Record& record, int node) {
    const Values values = record.valuesAt(node);
    const Values before = record.valuesAt(record[node].parent);
    return static_cast<int>(std::ranges::mismatch(values, before).in1 - values.begin());
}

Encoding tableEncoding(const Values& values, int width, int first, int lowest, int highest) {
    Table table{static_cast<int>(values.size()) / width, width};
    for (const std::int8_t value : values)
        table.bytes.push_back(value == kNoValue ? Table::kAny : value - first + lowest);
    return {{table}, [=](std::span<const std::uint8_t> bytes, Values& decoded) {
                std::ranges::transform(bytes, decoded.begin(), [=](int byte) {
                    return static_cast<std::int8_t>(byte < lowest || byte > highest ? kNoValue
                                                                                    : byte - lowest + first);
                });
            }};
}

} // namespace huisu::judge
