#include "core/documents/account.h"

#include "core/documents/notes.h"
#include "core/language/tr.h"
#include "core/puzzles/puzzles.h"

#include <algorithm>
#include <map>
#include <span>

namespace huisu {

namespace {

/// An entry as one kind's claim on some lines.
struct Bid {
    const Kind* kind = nullptr;
    Entry entry;
    bool stands = false; ///< no better bid of another kind has any of its lines

    [[nodiscard]] bool isWhole() const { return entry.puzzle.has_value(); }
    [[nodiscard]] bool isFirm() const { return entry.claim >= Claim::Likely; }
};

template <class Item>
std::span<Item> partOf(std::vector<Item>& perLine, LineSpan lines) {
    return std::span(perLine).subspan(lines.first - 1, lines.size());
}

class Accountant {
public:
    Accountant(const Text& text, const ReadOptions& how)
        : how_(how), account_{.text = text, .uses = std::vector(text.lines().size(), LineUse::Note)} {}

    Result<Account> run() {
        const auto first = std::ranges::find_if_not(lines(), &Line::isBlank);
        if (first == lines().end())
            return failure(Tr::tr("the input is empty"), 1, 1);
        gatherBids();
        settle();
        account_.kind = how_.kind != nullptr ? how_.kind : bestKind();
        if (account_.kind == nullptr)
            return failure(first->at(0, Tr::tr("this does not look like any puzzle that Huisu knows")));
        if (badOptions_.contains(account_.kind))
            return failure(badOptions_[account_.kind]);
        offerRivals();
        doubtSharedRows();
        takeEntries();
        if (account_.entries.empty())
            return failure(first->at(0, Tr::tr("no %1 puzzle was found").arg(account_.kind->title())));
        reportOtherKinds();
        reportLeftovers(hiddenPuzzles());
        std::ranges::sort(account_.passedOver, {}, [](const Doubt& doubt) { return doubt.warning.line; });
        return std::move(account_);
    }

private:
    [[nodiscard]] const std::vector<Line>& lines() const { return account_.text.lines(); }

    void gatherBids() {
        std::ranges::sort(kinds_, {},
                          [&](const Kind* kind) { return std::pair(kind != how_.kind, kind->precedence()); });
        for (const Kind* kind : kinds_) {
            auto entries = kind->read(account_.text, how_.options);
            if (!entries) {
                // A bad option matters only if the file turns out to be of its kind.
                badOptions_[kind] = entries.error();
                entries = kind->read(account_.text, {});
            }
            const bool isBeyondDoubt = isWholeCollection(*entries);
            for (Entry& entry : *entries)
                bids_.push_back({kind, std::move(entry)});
            if (isBeyondDoubt)
                return;
        }
    }

    /// Such a collection is spared the other readers. A short text is not, since a sum may have taken the
    /// rows of a grid for addends.
    [[nodiscard]] bool isWholeCollection(const std::vector<Entry>& entries) const {
        constexpr std::size_t kFewestOfACollection = 100;
        if (entries.size() < kFewestOfACollection)
            return false;
        auto next = entries.begin();
        return std::ranges::all_of(lines(), [&](const Line& line) {
            while (next != entries.end() && next->lines.last < line.number)
                ++next;
            return line.isBlank() || (next != entries.end() && next->lines.has(line.number) && next->puzzle &&
                                      next->claim == Claim::Sure);
        });
    }

    /// The best bids take their lines first.
    void settle() {
        const auto rankOf = [&](const Bid* bid) {
            const bool isAskedFor = bid->kind == how_.kind && (bid->isWhole() || bid->isFirm());
            return std::tuple(isAskedFor, bid->entry.claim, bid->isWhole(), bid->entry.lines.size(),
                              -bid->kind->precedence(), -bid->entry.lines.first);
        };
        std::vector<Bid*> ranked;
        std::ranges::transform(bids_, std::back_inserter(ranked), [](Bid& bid) { return &bid; });
        std::ranges::sort(ranked, std::greater(), rankOf);
        holders_.resize(lines().size());
        for (Bid* bid : ranked) {
            bid->stands = rivalOf(*bid) == nullptr;
            if (bid->stands)
                std::ranges::fill(partOf(holders_, bid->entry.lines), bid);
        }
    }

    /// The surest bid of another kind that holds some of its lines.
    Bid* rivalOf(const Bid& bid) {
        Bid* rival = nullptr;
        for (Bid* holder : partOf(holders_, bid.entry.lines)) {
            if (holder != nullptr && holder->kind != bid.kind &&
                (rival == nullptr || holder->entry.claim > rival->entry.claim))
                rival = holder;
        }
        return rival;
    }

    [[nodiscard]] const Kind* bestKind() const {
        struct Share {
            std::pair<int, int> lines; ///< held firmly, and guessed
            bool hasPuzzle = false;
        };
        std::map<const Kind*, Share> shares;
        for (const Bid& bid : bids_) {
            if (!bid.stands || bid.entry.claim == Claim::Trace)
                continue;
            Share& share = shares[bid.kind];
            (bid.isFirm() ? share.lines.first : share.lines.second) += bid.entry.lines.size();
            share.hasPuzzle = share.hasPuzzle || (bid.isFirm() && bid.isWhole());
        }
        if (shares.empty())
            return nullptr;
        const Kind* most = std::ranges::max(kinds_, {}, [&](const Kind* kind) { return shares[kind].lines; });
        return *std::ranges::find_if(
            kinds_, [&](const Kind* kind) { return kind == most || shares[kind].hasPuzzle; });
    }

    /// A whole puzzle of another kind may have lost though it was sure, or explains more lines.
    void offerRivals() {
        for (const Bid& bid : bids_) {
            Bid* winner = !bid.stands && bid.isWhole() && bid.isFirm() ? rivalOf(bid) : nullptr;
            if (winner == nullptr || winner->kind == how_.kind)
                continue;
            const bool explainsMore =
                bid.entry.lines.size() >= winner->entry.lines.size() + (winner->isWhole() ? 1 : 0);
            if (!explainsMore && bid.entry.claim != Claim::Sure)
                continue;
            const QString message = Tr::tr("these lines can also be read as a %1 puzzle (--puzzle %2)");
            winner->entry.doubts.push_back(offerOf(bid, message));
        }
    }

    /// A beaten bid that reaches into unexplained lines may be a neighbour, whose nearest rows the winner
    /// took. A mere guess must go on with data, since it may have taken titles.
    void doubtSharedRows() {
        for (const Bid& bid : bids_) {
            Bid* winner = !bid.stands && bid.entry.claim >= Claim::Guess ? rivalOf(bid) : nullptr;
            if (winner == nullptr || !winner->isWhole() || !warningsIn(winner->entry.doubts).empty())
                continue;
            const LineSpan won = winner->entry.lines;
            const LineSpan lost = bid.entry.lines;
            const int slack = bid.isWhole() ? 0 : 1; // a faulty bid may have taken a title
            const bool isAbove = lost.first < won.first - slack;
            if (!isAbove && lost.last <= won.last + slack)
                continue;
            const Bid* atFarEnd = holders_[(isAbove ? lost.first : lost.last) - 1];
            const Line& adjoining = lines()[(isAbove ? won.first - 1 : won.last + 1) - 1];
            if ((atFarEnd == nullptr || !atFarEnd->isWhole()) &&
                (bid.isFirm() || leftoverOf(adjoining) == Leftover::Data))
                winner->entry.doubts.push_back({{Tr::tr("this row may belong to a %1 puzzle next to this "
                                                        "one; write a blank line between two puzzles")
                                                     .arg(bid.kind->title()),
                                                 isAbove ? won.first : won.last, 1}});
        }
    }

    static Doubt offerOf(const Bid& bid, const QString& message) {
        return {{message.arg(bid.kind->title(), bid.kind->id()), bid.entry.lines.first, 1},
                Tr::tr("As a %1 puzzle").arg(bid.kind->title()),
                *bid.entry.puzzle,
                bid.entry.lines};
    }

    /// A faulty puzzle keeps its place among the answers, unless its lines are plainly another kind's.
    void takeEntries() {
        std::vector<Bid*> taken;
        for (Bid& bid : bids_) {
            const Bid* rival = bid.stands ? nullptr : rivalOf(bid);
            const Claim enough = bid.entry.claim == Claim::Trace ? Claim::Likely : Claim::Sure;
            if (bid.kind == account_.kind && (rival == nullptr || rival->entry.claim < enough))
                taken.push_back(&bid);
        }
        // Of a format that nobody here knows, one message says enough.
        const auto isVague = [](const Bid* bid) { return !bid->isWhole() && !bid->isFirm(); };
        if (2 * std::ranges::count_if(taken, isVague) > std::ssize(taken) &&
            std::ranges::none_of(taken, [](const Bid* bid) { return bid->isWhole() && bid->isFirm(); })) {
            std::erase_if(taken, [](const Bid* bid) { return bid->isWhole(); });
            taken = {std::ranges::max(taken, {}, [](const Bid* bid) { return bid->entry.claim; })};
            std::ranges::fill(account_.uses, LineUse::PassedOver);
        }
        for (Bid* bid : taken) {
            std::ranges::fill(partOf(account_.uses, bid->entry.lines), LineUse::Puzzle);
            account_.entries.push_back(bid->entry);
        }
    }

    /// One warning for each kind, at its first puzzle.
    void reportOtherKinds() {
        const Kind* reported = nullptr;
        for (const Bid& bid : bids_) {
            const std::span uses = partOf(account_.uses, bid.entry.lines);
            if (!bid.stands || !bid.isWhole() || !(bid.isFirm() || uses.size() > 1) ||
                std::ranges::any_of(uses, [](LineUse use) { return use == LineUse::Puzzle; }))
                continue;
            std::ranges::fill(uses, LineUse::PassedOver);
            if (std::exchange(reported, bid.kind) != bid.kind) {
                account_.passedOver.push_back(offerOf(
                    bid, Tr::tr("a file holds one kind of puzzle, so every %1 puzzle from here on is passed "
                                "over; move it to a file of its own, or ask for it (--puzzle %2)")));
            }
        }
    }

    /// The lines of the puzzle that starts at a line, if its reader gave those right above to a bid that was
    /// beaten: that may have taken the puzzle's top. Otherwise 0.
    [[nodiscard]] int sizeOfPuzzleCutAt(std::vector<Line>::const_iterator line) const {
        const Bid* below = line != lines().end() ? holders_[line->number - 1] : nullptr;
        if (below == nullptr || below == bids_.data() || below->entry.lines.first != line->number)
            return 0;
        const Bid& above = below[-1];
        const bool isCut =
            above.kind == below->kind && !above.stands && above.entry.lines.last == line->number - 1;
        return isCut ? below->entry.lines.size() : 0;
    }

    /// A reader may miss a puzzle among its neighbours' rows, so each stretch that is left is read once more,
    /// alone. Marks the lines that then look like a puzzle.
    [[nodiscard]] std::vector<char> hiddenPuzzles() const {
        constexpr int kFewestRows = 2; // of anything that a neighbour can hide
        constexpr int kFewestGuessedRows = 4;
        std::vector<char> hidden(lines().size());
        const auto isLeft = [&](const Line& line) { return account_.uses[line.number - 1] == LineUse::Note; };
        for (auto end = lines().begin(); end != lines().end();) {
            const auto start = std::find_if(end, lines().end(), isLeft);
            end = std::find_if_not(start, lines().end(), isLeft);
            end += sizeOfPuzzleCutAt(end);
            if (std::count_if(start, end, std::not_fn(&Line::isBlank)) < kFewestRows)
                continue;
            const Text stretch = Text::ofLines({start, end});
            for (const Kind* kind : kinds_) {
                for (const Entry& entry : kind->read(stretch, how_.options).value_or(std::vector<Entry>())) {
                    const auto own = std::span(start + entry.lines.first - 1, entry.lines.size());
                    const auto mayBeNote = [](const Line& line) {
                        return line.isBlank() || leftoverOf(line) == Leftover::Heading;
                    };
                    if (entry.claim >= Claim::Likely ||
                        (entry.claim == Claim::Guess && own.size() >= kFewestGuessedRows &&
                         std::ranges::none_of(own, mayBeNote)))
                        std::fill_n(&hidden[own.front().number - 1], own.size(), 1);
                }
            }
        }
        return hidden;
    }

    /// A number is a heading only above a puzzle, and among suspect lines only the first is.
    static Leftover judged(Leftover look, bool isSuspect, bool precedesPuzzle, bool& hasNumber) {
        const bool isData = look == Leftover::Number
                                ? !precedesPuzzle || (isSuspect && std::exchange(hasNumber, true))
                                : look == Leftover::Heading && isSuspect;
        return isData ? Leftover::Data : look;
    }

    /// Gives each entry the heading above it, and warns once of each stretch of data.
    void reportLeftovers(const std::vector<char>& hidden) {
        auto next = account_.entries.begin();
        const std::vector<char> suspect = suspectLines();
        QStringView title;
        bool isAnswer = false;
        bool hasWarned = false;
        bool hasNumber = false;
        for (const Line& line : lines()) {
            for (; next != account_.entries.end() && next->lines.first <= line.number; ++next) {
                if (const QStringView above = std::exchange(title, {}); next->title.isEmpty())
                    next->title = above.toString();
            }
            LineUse& use = account_.uses[line.number - 1];
            if (use != LineUse::Note) {
                isAnswer = hasWarned = hasNumber = false;
                continue;
            }
            const Leftover leftover = hidden[line.number - 1] != 0 && !line.isBlank()
                                          ? Leftover::Data
                                          : judged(leftoverOf(line), suspect[line.number - 1] != 0,
                                                   next != account_.entries.end(), hasNumber);
            isAnswer = announcesAnswer(line) || (isAnswer && leftover != Leftover::Heading);
            if (leftover == Leftover::Heading || (leftover == Leftover::Number && !isAnswer))
                title = line.text.trimmed();
            if (leftover != Leftover::Data || isAnswer)
                continue;
            use = LineUse::PassedOver;
            if (!std::exchange(hasWarned, true))
                doubtsAbove(line, next).push_back({strayWarning(line)});
        }
    }

    /// Right under a puzzle, a stray line may show that the puzzle was cut in the wrong place.
    std::vector<Doubt>& doubtsAbove(const Line& line, std::vector<Entry>::iterator next) {
        const bool touches = next != account_.entries.begin() && next[-1].lines.last == line.number - 1;
        return touches ? next[-1].doubts : account_.passedOver;
    }

    /// The lines of faulty puzzles, and what is left of beaten bids: these are no headings, whatever they
    /// look like.
    [[nodiscard]] std::vector<char> suspectLines() const {
        std::vector<char> suspect(lines().size());
        for (const Bid& bid : bids_) {
            const auto own = std::span(lines()).subspan(bid.entry.lines.first - 1, bid.entry.lines.size());
            const bool isOneBlock = own.size() > 1 && std::ranges::none_of(own, &Line::isBlank);
            if (bid.isFirm() || (!bid.stands && bid.entry.claim == Claim::Guess && isOneBlock))
                std::ranges::fill(partOf(suspect, bid.entry.lines), 1);
        }
        return suspect;
    }

    static Diagnostic strayWarning(const Line& line) {
        return line.at(0, Tr::tr("%1 is part of no puzzle, and is passed over with any such lines below it; "
                                 "write # before a comment")
                              .arg(Token{line.text.trimmed()}.quoted()));
    }

    const ReadOptions& how_;
    Account account_;
    std::vector<const Kind*> kinds_ = allKinds();
    std::map<const Kind*, Diagnostic> badOptions_;
    std::vector<Bid> bids_;     ///< kind by kind, in the order of their lines
    std::vector<Bid*> holders_; ///< for each line
};

} // namespace

std::vector<Diagnostic> warningsIn(const std::vector<Doubt>& doubts) {
    std::vector<Diagnostic> warnings;
    for (const Doubt& doubt : doubts) {
        if (!doubt.warning.message.isEmpty())
            warnings.push_back(doubt.warning);
    }
    return warnings;
}

std::vector<Diagnostic> Account::warningsOf(std::size_t entry) const {
    std::vector<Diagnostic> warnings = warningsIn(entries[entry].doubts);
    if (entry == 0)
        std::ranges::copy(warningsIn(passedOver), std::back_inserter(warnings));
    std::ranges::sort(warnings, {}, &Diagnostic::place);
    return warnings;
}

Result<Account> accountOf(const Text& text, const ReadOptions& how) {
    return Accountant(text, how).run();
}

} // namespace huisu
