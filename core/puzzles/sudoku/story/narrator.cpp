#include "core/puzzles/sudoku/story/story.h"

#include "core/language/tr.h"
#include "core/puzzles/sudoku/story/phrases.h"
#include "core/puzzles/sudoku/story/picture.h"
#include "core/puzzles/sudoku/story/replay.h"
#include "core/puzzles/sudoku/text/writer.h"

namespace huisu::sudoku {

namespace {

CellSet cellsOf(Move move) {
    return cellsWhere([&](int cell) {
        return move.concernsBlock() ? stake(cell) > 0 && boxOf(cell) == boxOf(move.cell) : cell == move.cell;
    });
}

QString describeMove(Move move) {
    const int digit = move.digit;
    switch (move.kind) {
    case Move::Kind::Place: return Tr::tr("Try %1 in %2.").arg(digit).arg(cellName(move.cell));
    case Move::Kind::Exclude: return Tr::tr("Now rule out %1 in %2.").arg(digit).arg(cellName(move.cell));
    case Move::Kind::BlockHolds:
        return Tr::tr("Try keeping the %1 of %2 inside its corner block, where it scores.")
            .arg(digit)
            .arg(boxName(boxOf(move.cell)));
    case Move::Kind::BlockLacks: break;
    }
    return Tr::tr("Now keep the %1 of %2 out of its corner block.").arg(digit).arg(boxName(boxOf(move.cell)));
}

QString describeUndo(Move move) {
    const int digit = move.digit;
    if (move.concernsBlock())
        return Tr::tr("Backtrack: the %1 of %2 is undecided again.")
            .arg(digit)
            .arg(boxName(boxOf(move.cell)));
    return (move.kind == Move::Kind::Place ? Tr::tr("Backtrack: take the %1 out of %2.")
                                           : Tr::tr("Backtrack: %1 is possible again in %2."))
        .arg(digit)
        .arg(cellName(move.cell));
}

/// Tells the step at one node, whose givens do not clash.
class NodeStory {
public:
    explicit NodeStory(const Machine<Model>& machine)
        : machine_(machine),
          model_(machine.model()),
          step_(machine.step()),
          move_(Move::decode(step_.choice)) {
        for (const Choice choice : machine.path())
            if (const Move move = Move::decode(choice); move.kind == Move::Kind::Place)
                guessed_.set(move.cell);
        if (step_.depth == 0) {
            entered_ = *candidatesOf(model_.givens());
        } else {
            entered_ = machine.stateAt(step_.depth - 1).candidates;
            move_.applyTo(entered_);
        }
        if (step_.verdict.kind == Verdict::Cut)
            diagnosis_ = diagnose(entered_, machine.state(), model_.techniques(), machine.context().best);
    }

    [[nodiscard]] Scene tell() const {
        switch (step_.kind) {
        case StepKind::Start: return entering(opening());
        case StepKind::Try: return entering(joined(describeMove(move_), consequences()));
        case StepKind::Cut: return cutting();
        case StepKind::Solution: return completing();
        case StepKind::Backtrack: return leaving();
        case StepKind::End: break;
        }
        return ending();
    }

private:
    [[nodiscard]] Position show(const Candidates& candidates) const {
        Position position = positionOf(model_.givens(), candidates.grid());
        for (int cell = 0; cell < kCells; ++cell) {
            // A node that fails may do so before its last digits are struck from their peers.
            if (position.digits[cell] == 0)
                position.marks[cell] =
                    static_cast<std::uint16_t>(candidates.at(cell) & freeDigits(position.digits, cell));
            else if (position.origins[cell] != Origin::Given && !guessed_[cell])
                position.origins[cell] = Origin::Deduced;
        }
        return position;
    }

    [[nodiscard]] const Candidates& settled() const {
        return diagnosis_ ? diagnosis_->candidates : machine_.state().candidates;
    }

    [[nodiscard]] GridPicture picture(const Position& before, const Candidates& after) const {
        const TechniqueSet techniques = model_.techniques();
        GridPicture shown = GridPicture::of(before);
        shown.after = show(after);
        shown.showsStakes = techniques.has(kScoringCellsFirst) || techniques.has(kScoreBound);
        shown.scoreboard.use = Scoreboard::Use::Search;
        if (const int bound = ScoreBound(after).bound();
            techniques.has(kScoreBound) && bound != ScoreBound::kHopeless)
            shown.scoreboard.bound = bound;
        if (const std::optional<Solution>& best = machine_.bestSolution()) {
            shown.scoreboard.best = best->score;
            shown.scoreboard.bestGrid = gridOf(*best);
        }
        return shown;
    }

    [[nodiscard]] GridPicture resting() const { return picture(show(settled()), settled()); }

    [[nodiscard]] QString consequences() const {
        const int deduced = filledCount(settled().grid()) - filledCount(entered_.grid());
        return deduced > 0 ? Tr::tr("Deductions fill %n more cell(s).", nullptr, deduced) : QString();
    }

    [[nodiscard]] QString opening() const {
        const QString start = Tr::tr("Start from %n given(s).", nullptr, filledCount(model_.givens()));
        if (!model_.techniques().has(kScoringCellsFirst))
            return joined(start, consequences());
        return joined(start, Tr::tr("Every row, column and box adds up to 45, so only the 17 framed cells "
                                    "can change the score."));
    }

    [[nodiscard]] Scene entering(const QString& sentence) const {
        const bool atRoot = step_.depth == 0;
        GridPicture first = picture(atRoot ? positionOf(model_.givens(), model_.givens())
                                           : show(machine_.stateAt(step_.depth - 1).candidates),
                                    entered_);
        GridPicture second = picture(first.after, settled());
        first.chosen = second.chosen = atRoot ? CellSet() : cellsOf(move_);
        Scene scene{sentence, {first.phase(atRoot ? "candidates" : "guess")}};
        if (second.before != second.after)
            scene.phases.push_back(second.phase("deduce", 1.2));
        return scene;
    }

    [[nodiscard]] Scene cutting() const {
        GridPicture shown = resting();
        shown.suspects = diagnosis_->suspects;
        shown.culprits = diagnosis_->culprits;
        return {diagnosis_->cause, {shown.phase("cut")}};
    }

    [[nodiscard]] Scene completing() const {
        GridPicture shown = resting();
        shown.triumphant = step_.record;
        const int points = step_.verdict.score;
        QString sentence;
        if (model_.goal() == Goal::All)
            sentence =
                Tr::tr("Completion number %1 scores %2.").arg(machine_.context().tally.solutions).arg(points);
        else if (step_.record)
            sentence = Tr::tr("The grid is complete and scores %1: the best so far.").arg(points);
        else
            sentence = Tr::tr("The grid is complete, but its %1 does not beat %2.")
                           .arg(points)
                           .arg(machine_.context().best);
        return {sentence, {shown.phase("complete")}};
    }

    [[nodiscard]] Scene leaving() const {
        const Model::State& parent = machine_.stateAt(step_.depth - 1);
        const int best = machine_.context().best;
        const QString outdone =
            model_.isOutdone(parent, best) ? Tr::tr("Nothing else here can beat %1.").arg(best) : QString();
        // Run backwards, this comes to rest at the parent, so it carries the parent's bound.
        GridPicture shown = picture(show(parent.candidates), parent.candidates);
        shown.after = show(settled());
        shown.chosen = cellsOf(move_);
        return Scene{{}, {shown.phase("guess", 1.4)}}.undone(joined(describeUndo(move_), outdone));
    }

    [[nodiscard]] Scene ending() const {
        const std::optional<Solution>& best = machine_.bestSolution();
        if (!best)
            return resting().still(Tr::tr("Every branch has failed: the grid has no completion."));
        const QString sentence =
            model_.goal() == Goal::All
                ? Tr::tr("The search is over. Completions: %1, of which the best scores %2.")
                      .arg(machine_.context().tally.solutions)
                      .arg(best->score)
                : Tr::tr("The search is over: no grid beats %1.").arg(best->score);
        return answerPicture(model_.givens(), gridOf(*best)).still(sentence);
    }

    Candidates entered_;
    std::optional<Diagnosis> diagnosis_;
    const Machine<Model>& machine_;
    const Model& model_;
    Step step_;
    Move move_;
    CellSet guessed_;
};

} // namespace

Scene narrate(const Machine<Model>& machine) {
    const Grid& givens = machine.model().givens();
    if (candidatesOf(givens))
        return NodeStory(machine).tell();
    GridPicture picture = GridPicture::of(positionOf(givens, givens));
    picture.scoreboard.use = Scoreboard::Use::Search;
    picture.culprits = clashingCells(givens);
    return picture.still(joined(describeClash(givens, clashes(givens).front()),
                                Tr::tr("The givens clash, so there is no completion.")));
}

QString labelOf(Move move) {
    const int digit = move.digit;
    if (move.concernsBlock()) {
        const QChar arrow = QStringView(u"↖↗↙↘")[rowOf(move.cell) / 8 * 2 + columnOf(move.cell) / 8];
        return QString(move.kind == Move::Kind::BlockHolds ? "%1∈%2" : "%1∉%2").arg(digit).arg(arrow);
    }
    return QString(move.kind == Move::Kind::Place ? "r%1c%2=%3" : "r%1c%2≠%3")
        .arg(rowOf(move.cell) + 1)
        .arg(columnOf(move.cell) + 1)
        .arg(digit);
}

} // namespace huisu::sudoku
