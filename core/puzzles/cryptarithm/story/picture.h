#pragma once

#include "core/contract/scene.h"
#include "core/puzzles/cryptarithm/rules/formula.h"
#include "core/puzzles/cryptarithm/rules/numbers.h"
#include "core/search/step.h"

#include <span>

namespace huisu::cryptarithm {

struct State;

using SumPtr = std::shared_ptr<const Sum>;

/// What the board shows of a sum at one moment.
struct Position {
    Filling filling;
    std::vector<SmallSet> candidates; ///< For each letter, the digits still possible.
    std::vector<Range> carries;       ///< Into each column of a plain sum, and out of the last.
    SmallSet deducedLetters;          ///< Those whose digit followed from others.
    SmallSet soundColumns;            ///< Those that are full, and add up with a carry that is known.
    SmallSet untoldCarries;           ///< Those that the shape of the sum settles before any step.
    std::vector<int> deducedWorms;    ///< In ascending order.

    [[nodiscard]] SmallSet takenDigits() const;
    [[nodiscard]] bool isDeduced(Place place) const;
};

/// The parts of the board that a sentence is about.
struct Marks {
    enum class Tone { Focus, Fault, Success, Undo };

    Tone tone = Tone::Focus;
    SmallSet columns;
    SmallSet letters;
    SmallSet carries;        ///< By the column that they go into.
    std::vector<int> worms;  ///< By their numbers.
    QString note;            ///< The arithmetic of the lowest marked column.
    std::vector<Part> parts; ///< The numbers of a formula.
};

/// Something said of a position, with the evidence.
struct Finding {
    QString sentence;
    QStringList evidence;
    Marks marks;
    SmallSet emptied; ///< The letters that have no digit left.
};

/// Marks a letter wherever it stands, or one worm-eaten place.
[[nodiscard]] Marks marksOn(Place place, Marks::Tone tone);

struct SumPicture final : Picture {
    SumPtr sum;
    Position before;
    Position after;
    Marks marks;
    // Only a step of a search has these.
    Marks choice;                 ///< What was chosen last.
    std::vector<SmallSet> struck; ///< For each letter, the digits that have failed or are being ruled out.
    bool showsEmptyRows = false;  ///< Those of a long form's zeros, into which an editor may type.

    /// Strikes out all of the letters that have no digit left, and the earlier choices that have failed.
    void strikeFailed(SmallSet emptied, std::span<const Subtree> earlier);

    /// Whether the carry into a column is known before the column on its right has given it.
    [[nodiscard]] bool foreseesCarry(int column) const {
        return showsCarry(after, column) && !after.soundColumns.contains(column - 1);
    }
    /// A carry that no step has told of would puzzle a reader, so it waits until its column matters.
    [[nodiscard]] bool showsCarry(const Position& position, int column) const;
};

[[nodiscard]] std::shared_ptr<SumPicture> pictureOf(SumPtr sum, Position before, Position after,
                                                    Marks marks = {});
[[nodiscard]] Scene sceneOf(const Finding& finding, Phase phase);
[[nodiscard]] Scene stillOf(SumPtr sum, const Position& position, Marks marks, QString sentence);

/// A filling with only what anyone sees at a glance: the digits not taken, and the carries as far as the
/// columns from the right are full.
[[nodiscard]] Position positionOf(const Sum& sum, Filling filling);

/// The columns whose carry in has only one value left.
[[nodiscard]] SmallSet knownCarriesOf(const State& state, const Sum& sum);
/// Sets Position::soundColumns from the rest.
void findSoundColumns(const Sum& sum, Position& position);
/// Those that are full and cannot add up.
[[nodiscard]] SmallSet wrongColumnsIn(const Sum& sum, const Position& position);

} // namespace huisu::cryptarithm
