#include "core/puzzles/cryptarithm/search/formula/reckoning.h"

#include "core/puzzles/cryptarithm/search/techniques/column_bounds.h"
#include "core/puzzles/cryptarithm/search/techniques/column_check.h"
#include "core/puzzles/cryptarithm/search/techniques/last_letter.h"

namespace huisu::cryptarithm::formula {

namespace {

constexpr std::size_t kLongestJournal = 200;

template <class Number>
Number remainderOf(const Number& value, std::int64_t modulus) {
    const Number remainder = value % modulus;
    return remainder < 0 ? remainder + modulus : remainder;
}

template <class Number>
class Reckoning {
public:
    Reckoning(const Plan& plan, const Method& method, State& state, Tally& tally)
        : plan_(plan),
          method_(method),
          state_(state),
          bounds_(std::get<std::vector<Bounds<Number>>>(state.bounds)),
          tally_(tally) {}

    void lookAtAll() {
        for (int number = 0; number < std::ssize(plan_.numbers); ++number) {
            if (isWritten(number))
                staleNumbers_.add(number);
            staleLaws_.add(plan_.lawsOf[number]);
        }
        for (int letter = 0; letter < plan_.letterCount; ++letter) {
            if (state_.digits[letter].isSingle())
                claim(letter);
        }
    }

    void run(std::span<const Guess> guesses) {
        for (const auto& [slot, digit] : guesses) {
            if (!state_.hasFailed())
                restrict(slot, SmallSet::of(digit), {Cause::Kind::Taken});
        }
        while (!state_.hasFailed()) {
            if (const int number = staleNumbers_.take(); number >= 0)
                readDigits(number);
            else if (const int law = staleLaws_.take(); law >= 0)
                apply(law);
            else
                return;
        }
    }

private:
    using Span = Bounds<Number>;

    [[nodiscard]] bool isWritten(int number) const { return plan_.numbers[number].isWritten(); }
    [[nodiscard]] bool uses(TechniqueId technique) const { return method_.techniques.has(technique); }
    bool fail(const Cause& cause) {
        state_.failure = cause;
        return false;
    }

    /// Makes a change, and notes it where there is a journal.
    template <class Change>
    bool infer(TechniqueId by, const Cause& cause, const Change& change) {
        if (method_.journal == nullptr || method_.journal->size() == kLongestJournal) [[likely]]
            return change();
        method_.journal->push_back({by, cause, state_});
        const bool holds = change();
        method_.journal->back().after = state_;
        return holds;
    }

    bool restrict(int slot, SmallSet allowed, Cause cause) {
        const SmallSet before = state_.digits[slot];
        const SmallSet after = before & allowed;
        cause.slot = slot;
        if (after.isEmpty())
            return fail(cause);
        state_.digits[slot] = after;
        if (after.hull() == before.hull())
            return true;
        staleNumbers_.add(plan_.numbersAt[slot]);
        return slot >= plan_.letterCount || !after.isSingle() || claim(slot);
    }

    /// Takes a letter's one digit from the others.
    bool claim(int letter) {
        const SmallSet own = state_.digits[letter];
        for (int other = 0; other < plan_.letterCount; ++other) {
            if (other != letter && !(state_.digits[other] & own).isEmpty() &&
                !restrict(other, state_.digits[other] - own, {Cause::Kind::Taken}))
                return false;
        }
        return true;
    }

    bool deduce(TechniqueId by, SmallSet allowed, const Cause& cause) {
        if ((state_.digits[cause.slot] - allowed).isEmpty())
            return true;
        if ((state_.digits[cause.slot] & allowed).isEmpty())
            return fail(cause);
        ++tally_.uses[by];
        return infer(by, cause, [&] { return restrict(cause.slot, allowed, cause); });
    }

    /// Writes the last places of a number, in which a missing place is 0.
    bool write(Number value, int places, const Cause& cause) {
        const std::vector<int>& slots = plan_.slotsOf[cause.number];
        const auto writeAll = [&] {
            for (int column = 0; column < std::min(places, static_cast<int>(slots.size()));
                 ++column, value /= plan_.base) {
                const SmallSet digit = SmallSet::of(static_cast<int>(value % plan_.base));
                const bool isLeftOpen = !method_.writes && !state_.digits[slots[column]].isSingle();
                if (!isLeftOpen && !restrict(slots[column], digit, cause))
                    return false;
            }
            return value == 0 || fail(cause);
        };
        return infer(cause.kind == Cause::Kind::Value ? kByTheRules : kColumnCheck.id, cause, writeAll);
    }

    /// Bounds that shrink by less than an eighth wake no law, or two laws could pass single steps to and fro
    /// for ages.
    void store(int number, const Span& span) {
        Span& own = bounds_[number];
        if (span == own)
            return;
        if (8 * (span.high - span.low) <= 7 * (own.high - own.low))
            staleLaws_.add(plan_.lawsOf[number]);
        own = span;
    }

    void store(int number, Ending ending) {
        if (std::exchange(state_.endings[number], ending) != ending)
            staleLaws_.add(plan_.lawsOf[number]);
    }

    /// Brings what is known of a written number in line with its digits.
    bool readDigits(int number) {
        Span span;
        Ending ending;
        Number placeValue = 1;
        Number firstOpenValue = 0;
        int firstOpen = -1;
        for (const int slot : plan_.slotsOf[number]) {
            const auto [low, high] = state_.digits[slot].hull();
            span = span + Span{placeValue * low, placeValue * high};
            if (low != high) {
                firstOpen = slot;
                firstOpenValue = placeValue;
            } else if (firstOpen < 0 && ending.places < plan_.longestEnding()) {
                ending.value += low * plan_.powers[ending.places++];
            }
            placeValue *= plan_.base;
        }
        store(number, Ending{firstOpen < 0 ? plan_.longestEnding() : ending.places, ending.value});
        state_.firstOpen[number] = firstOpen;
        const Span kept = span & bounds_[number];
        const Cause cause{Cause::Kind::FirstPlace, -1, number, firstOpen};
        if (kept.isEmpty())
            return fail(cause);
        store(number, kept);
        if (kept == span)
            return true;
        // With its least digit the number reaches as far as the span's top, less the steps to its greatest
        // digit.
        const Range digits = state_.digits[firstOpen].hull();
        const Range reaching{digits.high - static_cast<int>((span.high - kept.low) / firstOpenValue),
                             digits.low + static_cast<int>((kept.high - span.low) / firstOpenValue)};
        return deduce(kColumnBounds, state_.digits[firstOpen].restrictedTo(reaching & digits), cause);
    }

    bool fitSize(int index, int number) {
        const Law& law = plan_.laws[index];
        const std::optional<Span> made =
            boundsBy<Number>(law, number, [this](int each) -> const Span& { return bounds_[each]; });
        if (!made)
            return true;
        const Span kept = *made & bounds_[number];
        const Cause cause{Cause::Kind::Size, index, number};
        if (kept.isEmpty())
            return fail(cause);
        if (kept == bounds_[number])
            return true;
        if (!isWritten(number)) {
            store(number, kept);
            if (kept.isSingle())
                store(number, Ending{plan_.longestEnding(),
                                     static_cast<std::int64_t>(remainderOf(kept.low, plan_.powers.back()))});
            return true;
        }
        if (made->isSingle())
            return write(made->low, kMaxPlaces, {Cause::Kind::Value, index, number});
        if (law.kind == Law::Kind::NotZero && plan_.slotsOf[number].size() == 1 && method_.writes)
            return restrict(plan_.slotsOf[number][0], SmallSet::within({1, plan_.base - 1}), cause);
        return !uses(kColumnBounds) || infer(kColumnBounds, cause, [&] {
            staleNumbers_.add(number);
            store(number, kept);
            return true;
        });
    }

    bool fitEnding(int index, int number, int places, std::int64_t value) {
        const Ending own = state_.endings[number];
        const Ending made{places, remainderOf(value, plan_.powers[places])};
        const Cause cause{Cause::Kind::LastDigits, index, number, -1, made};
        if ((made.value - own.value) % plan_.powers[std::min(places, own.places)] != 0)
            return fail(cause);
        if (places <= own.places)
            return true;
        if (isWritten(number))
            return write(made.value, places, cause);
        store(number, made);
        return true;
    }

    bool fitEndings(int index) {
        const Law& law = plan_.laws[index];
        const Ending part = state_.endings[law.part()];
        const Ending second = state_.endings[law.second];
        const Ending whole = state_.endings[law.whole()];
        const int operands = std::min(part.places, second.places);
        if (law.multiplies())
            return operands == 0 || fitEnding(index, law.whole(), operands, part.value * second.value);
        // The other two give the number of which least is known, or the result where none lags.
        if (const int known = std::min(whole.places, second.places);
            part.places < known || (part.places == known && law.isInverse()))
            return fitEnding(index, law.part(), known, whole.value - second.value);
        if (const int known = std::min(whole.places, part.places); second.places < known)
            return fitEnding(index, law.second, known, whole.value - part.value);
        return fitEnding(index, law.whole(), operands, part.value + second.value);
    }

    bool fitLastPlace(int index) {
        const Law& law = plan_.laws[index];
        const std::array numbers{law.part(), law.second, law.whole()};
        const std::array endings{state_.endings[numbers[0]], state_.endings[numbers[1]],
                                 state_.endings[numbers[2]]};
        const int column = std::ranges::min(endings, {}, &Ending::places).places;
        if (column == plan_.longestEnding())
            return true;
        int slot = -1;
        for (const int number : numbers) {
            if (state_.endings[number].places > column)
                continue;
            if (!isWritten(number) || (slot >= 0 && slot != plan_.slotsOf[number][column]))
                return true;
            slot = plan_.slotsOf[number][column];
        }
        SmallSet fitting;
        for (const int digit : state_.digits[slot]) {
            const auto at = [&](int which) {
                return endings[which].value +
                       (endings[which].places == column ? digit * plan_.powers[column] : 0);
            };
            if (((law.multiplies() ? at(0) * at(1) : at(0) + at(1)) - at(2)) % plan_.powers[column + 1] == 0)
                fitting |= SmallSet::of(digit);
        }
        return deduce(kLastLetter, fitting, {Cause::Kind::LastPlace, index, -1, slot, {column}});
    }

    bool apply(int index) {
        const Law& law = plan_.laws[index];
        const auto isKnown = [this](int number) { return bounds_[number].isSingle(); };
        // A written quotient is checked by multiplying back, as at school.
        const int result =
            law.kind == Law::Kind::Quotient && isWritten(law.result) ? law.whole() : law.result;
        const bool isReady = result == law.whole() ? isKnown(law.part()) && isKnown(law.second)
                                                   : isKnown(law.first) && isKnown(law.second);
        if ((isReady || law.kind > Law::Kind::Less || uses(kColumnCheck) || uses(kColumnBounds)) &&
            !fitSize(index, result))
            return false;
        for (const int number : {law.first, law.second, law.result}) {
            if (uses(kColumnBounds) && number != result && !isKnown(number) && !fitSize(index, number))
                return false;
        }
        return !law.hasResult() ||
               ((!uses(kColumnCheck) || fitEndings(index)) && (!uses(kLastLetter) || fitLastPlace(index)));
    }

    const Plan& plan_;
    const Method& method_;
    State& state_;
    std::vector<Span>& bounds_;
    Tally& tally_;
    Agenda staleNumbers_;
    Agenda staleLaws_;
};

template <class Work>
void reckon(const Plan& plan, const Method& method, State& state, Tally& tally, const Work& work) {
    if (std::get<0>(state.bounds).empty())
        work(Reckoning<Wide>(plan, method, state, tally));
    else
        work(Reckoning<std::int64_t>(plan, method, state, tally));
}

} // namespace

void reckonAll(const Plan& plan, const Method& method, std::span<const Guess> given, State& state,
               Tally& tally) {
    reckon(plan, method, state, tally, [&](auto reckoning) {
        reckoning.lookAtAll();
        reckoning.run(given);
    });
}

void reckonAfter(const Plan& plan, const Method& method, Guess guess, State& state, Tally& tally) {
    reckon(plan, method, state, tally, [&](auto reckoning) { reckoning.run({&guess, 1}); });
}

} // namespace huisu::cryptarithm::formula
