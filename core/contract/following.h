#pragma once

// What a puzzle supplies so that the search of a user's program can be followed. core/trace finds the
// program's position in its memory and reports each Moment; the puzzle makes a Record of those, judges it and
// draws it.

#include "core/contract/examination.h"
#include "core/contract/record.h"

#include <span>

namespace huisu::judge {

/// An array of a program, by the lowest byte of each element.
struct Table {
    static constexpr int kAny = -1;

    int lines = 0;
    int width = 0;
    std::vector<int> bytes; ///< line by line
};

/// One way in which programs hold a position.
struct Encoding {
    /// What such a program has at the first call of its search.
    std::vector<Table> tables;
    /// Brings a position up to date with the bytes of all the tables.
    std::function<void(std::span<const std::uint8_t>, Values&)> decode;
    bool showsSolution = false; ///< the tables are those at the solution instead
};

/// Something that the program's search does, and its position just then.
struct Moment {
    enum class Kind { Call, Change, Return };

    Kind kind = Kind::Call;
    int function = 0;
    int line = 0;
    Record::Exit exit = Record::Exit::Never; ///< of a return
    Values values;
};

/// Makes a record of moments. Calls and returns are properly nested.
class Scribe {
public:
    virtual ~Scribe() = default;
    virtual void see(const Moment& moment) = 0;
    /// `hasEnded` is false where the program went on unrecorded.
    virtual void finish(bool hasEnded) = 0;
};

/// A node that a program searched on from, and what it had been through by then.
struct Spot {
    Values values;
    int depth = 0;
    int best = kNoScore;
    Values before;               ///< its parent's position
    int likeSiblings = 0;        ///< the earlier ones that had its position
    bool repeatsFailure = false; ///< any earlier node of its depth had
};

/// Follows programs on one puzzle.
class Follower {
public:
    explicit Follower(Case test) : test_(std::move(test)) {}
    virtual ~Follower() = default;

    [[nodiscard]] const Case& test() const { return test_; }

    /// The first is the plain one, which is also that of a board that the source names. Their order is the
    /// same for every puzzle.
    [[nodiscard]] virtual std::vector<Encoding> encodings() const = 0;
    /// How to name the board in the source.
    [[nodiscard]] virtual QString namingAdvice() const = 0;
    [[nodiscard]] virtual Values start() const = 0;
    /// The number of ways in which programs divide the work between a caller and its call.
    [[nodiscard]] virtual int habits() const { return 1; }
    [[nodiscard]] virtual std::unique_ptr<Scribe> scribe(Record& record, int habit) const = 0;

    /// Whether the answer lies at or below a position. Only where there is one.
    [[nodiscard]] virtual bool leadsToAnswer(const Values& values, int depth) const = 0;
    /// The choice that goes on to the answer from such a node, in place of those that were tried.
    [[nodiscard]] virtual Choice choiceMissedAt(const Record& record, int node) const = 0;
    /// Where a wrong output comes from a node that is no solution.
    [[nodiscard]] virtual std::optional<Departure> wronglyAccepted(const Record& record,
                                                                   const std::vector<int>& output) const = 0;

    /// Where one of the record's leftovers may have cost the answer that is lost at a node.
    [[nodiscard]] virtual std::optional<Departure> untidinessAt(const Record& record, int lost) const = 0;

    /// The phases of a step, and perhaps words for what was tried.
    [[nodiscard]] virtual Scene sceneOf(const Record& record, int node, StepKind kind) const = 0;
    /// A node with the choice that it misses.
    [[nodiscard]] virtual Scene missedScene(const Record& record, int node, Choice missed) const = 0;
    [[nodiscard]] virtual PicturePtr thumbnailOf(const Record& /*record*/, int /*node*/) const {
        return nullptr;
    }

    /// Those that a contestant could add.
    [[nodiscard]] virtual std::vector<TechniqueId> prunings() const = 0;
    [[nodiscard]] virtual bool wouldCut(TechniqueId technique, const Spot& spot) const = 0;
    /// What is left to solve at a spot, as a puzzle of its own.
    [[nodiscard]] virtual PuzzlePtr restOf(const Spot& spot) const = 0;
    /// Whether the picture of that rest can stand for the spot. Moves, for one, would be counted anew.
    [[nodiscard]] virtual bool restLooksAlike() const { return false; }

protected:
    /// Whether Huisu's own search of the rest is cut at once with the technique, and not without.
    [[nodiscard]] bool cutsRest(TechniqueId technique, const Spot& spot) const;

private:
    Case test_;
};

/// The follower of a puzzle that is solved by filling cells. Each value that is written is a node, whether a
/// call follows or not.
class FillingFollower : public Follower {
public:
    using Follower::Follower;

    [[nodiscard]] std::unique_ptr<Scribe> scribe(Record& record, int habit) const final;
    [[nodiscard]] bool leadsToAnswer(const Values& values, int depth) const final;
    [[nodiscard]] Choice choiceMissedAt(const Record& record, int node) const final;
    [[nodiscard]] std::optional<Departure> untidinessAt(const Record& record, int lost) const final;
    [[nodiscard]] bool restLooksAlike() const final { return true; }

    [[nodiscard]] virtual Choice choiceOf(int cell, int value) const = 0;
    [[nodiscard]] virtual Verdict verdictOf(const Values& values) const = 0;
    /// Whether a cell's value differs from all that it must differ from.
    [[nodiscard]] virtual bool fits(const Values& values, int cell) const = 0;
    /// Of a node whose own value does not fit, and that was searched on from.
    [[nodiscard]] virtual std::optional<Departure> breachAt(const Record& record, int node) const = 0;
    /// A position with one cell marked as faulty.
    [[nodiscard]] virtual Scene faultScene(const Values& values, int cell) const = 0;

    /// The one that a node other than the root has written.
    [[nodiscard]] static int cellOf(const Record& record, int node);
};

/// An encoding of one table, whose bytes from `lowest` to `highest` stand for the values from `first` up.
Encoding tableEncoding(const Values& values, int width, int first, int lowest, int highest);

} // namespace huisu::judge
