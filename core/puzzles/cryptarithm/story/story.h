#pragma once

#include "core/contract/narrator.h"
#include "core/contract/puzzle.h"
#include "core/puzzles/cryptarithm/search/choice.h"
#include "core/puzzles/cryptarithm/search/model.h"
#include "core/puzzles/cryptarithm/story/picture.h"

namespace huisu::cryptarithm {

/// What the board shows of the state that a path leads to.
[[nodiscard]] Position positionOf(const Sum& sum, const Model& model, const State& state, const Path& path);

[[nodiscard]] Narrator<Model> narrator(const SumPtr& sum);
[[nodiscard]] Scene endOfSearch(const SumPtr& sum, const Position& here, const std::optional<Solution>& best,
                                Goal goal, std::uint64_t count);

[[nodiscard]] Finding tooManyLetters(const Sum& sum);
/// Why a state has failed.
[[nodiscard]] Finding explainFailure(const Sum& sum, const Model& model, const State& state,
                                     const Position& here);
/// What the columns in which a letter is the last open one allow it, and why it cannot have some of those.
struct LetterCase {
    Finding finding;   ///< Has no sentence.
    SmallSet possible; ///< The digits that this does not rule out.
};
[[nodiscard]] LetterCase examineLetter(const Sum& sum, const Position& here, int letter);
/// The whole sum as one equation, and what that leaves to its heaviest open letter.
[[nodiscard]] QStringList balanceLines(const Sum& sum, const WholeSum& bound, const State& state);
[[nodiscard]] QString spreadInPlainWords();

/// What came of a node.
struct Conclusion {
    Position position; ///< The node's own, or that after the forced choices.
    Finding finding;
    QString forced; ///< The choices on the way down that alone were not cut at once.
};
/// Why nothing below the machine's node is a solution, once all of it has been searched.
[[nodiscard]] Conclusion explainExhaustion(const Sum& sum, const Machine<Model>& machine);

/// A choice that has failed, and how.
struct Fate {
    Assignment choice;
    QString sentence;
};
/// A line for each way in which the choices of one node failed: "With C = 1 or 2: …".
[[nodiscard]] QStringList fateLines(const Sum& sum, const std::vector<Fate>& fates);
/// One of those failures, worked out.
[[nodiscard]] QString exampleLine(const Sum& sum, Assignment choice, const Finding& failure);

/// One deduction, with its cause.
[[nodiscard]] Finding explainInference(const Sum& sum, const Inference& inference, const Position& before);
[[nodiscard]] Reason reasonOf(TechniqueId technique, const SumPtr& sum, const Position& before,
                              const Position& after, const Finding& finding);
/// Each deduction at the machine's node, and the values that a bound skips.
[[nodiscard]] std::vector<Reason> explainDeductions(const SumPtr& sum, const Machine<Model>& machine);
[[nodiscard]] std::vector<Inference> inferencesAt(const Machine<Model>& machine);

/// "S=9", or "c3=1" for the carry into the third column, or "?=5".
[[nodiscard]] QString labelOf(const Sum& sum, Assignment assignment);
[[nodiscard]] ChoiceWords wordsOf(const Sum& sum, Assignment assignment);

/// In the order of their ids.
std::vector<DescribedTechnique> describeTechniques();
std::vector<CodeLine> describeSearch();

} // namespace huisu::cryptarithm
