#include "core/puzzles/mayan/story/story.h"

#include "core/contract/phrases.h"
#include "core/language/tr.h"
#include "core/puzzles/mayan/text/writer.h"

namespace huisu::mayan {

namespace {

/// The moves of an open node that are skipped from either side, and those that have failed.
std::vector<MoveMark> moveMarksOf(const Level& level, const Model::State& node,
                                  std::span<const Subtree> finished) {
    const Geometry geometry(level.size);
    const Swaps kept = keptSwaps(geometry, node);
    std::vector<MoveMark> marks;
    for (const Move& move : movesIn(level, legalSwaps(geometry, node.occupied, level.vertical) & ~kept))
        marks.push_back({move, MoveMark::Kind::Skipped});
    for (const Subtree& subtree : finished) {
        if (subtree.solutions == 0 && !lengthOf(subtree.choice))
            marks.push_back({moveOf(subtree.choice)});
    }
    return marks;
}

/// One step. The board before the node's move stands on the left, and the node's own on the right.
class StepStory {
public:
    StepStory(const Machine<Model>& machine, const Hindsight& past)
        : machine_(machine), past_(past), step_(machine.step()) {
        here_ = positionAt(step_.depth);
        if (step_.depth > 0 && !lengthOf(step_.choice)) {
            move_ = moveOf(step_.choice);
            parent_ = positionAt(step_.depth - 1);
        }
    }

    [[nodiscard]] Scene tell() const {
        switch (step_.kind) {
        case StepKind::Start:
            return sceneOf(here_.picture(), Tr::tr("The search tries the moves in order: column by column "
                                                   "from the left, each from the bottom up."));
        case StepKind::Try: return entering();
        case StepKind::Cut: return resting(explainCut(machine_, past_));
        case StepKind::Solution: return resting(solved());
        case StepKind::Backtrack: return leaving();
        case StepKind::End: break;
        }
        return ending();
    }

private:
    [[nodiscard]] Position positionAt(int depth) const {
        return Position::of(machine_.model(), machine_.stateAt(depth), depth);
    }

    [[nodiscard]] QString attempt() const {
        if (move_)
            return moveSentence(parent_.level, *move_, parent_.made);
        return step_.depth == 0
                   ? QString()
                   : Tr::tr("Look for a solution of exactly %n move(s).", nullptr, here_.movesLeft());
    }

    [[nodiscard]] BoardPicture beforeMove() const {
        BoardPicture picture = parent_.picture();
        picture.caption = Tr::tr("Before move %1").arg(here_.made);
        picture.move = move_;
        picture.doomed = doomedBy(parent_.level, *move_);
        picture.moveMarks = moveMarksOf(parent_.level, machine_.stateAt(step_.depth - 1), past_.earlier);
        return picture;
    }

    [[nodiscard]] Scene entering() const {
        if (!move_)
            return sceneOf(here_.picture(), attempt());
        Scene scene{effectSentence(parent_.level, *move_),
                    framed(moveScene(parent_.level, *move_, parent_.made).phases,
                           [left = beforeMove(), caption = here_.picture().caption](BoardPicture& picture) {
                               picture.caption = caption;
                               picture.onLeft = {left};
                           })};
        scene.tried = dragSentence(parent_.level, *move_, parent_.made);
        return scene;
    }

    [[nodiscard]] Scene resting(Finding finding) const {
        if (move_)
            finding.picture.onLeft = {beforeMove()};
        Scene scene = sceneOf(finding.picture, finding.sentence);
        scene.tried = attempt();
        scene.evidence = finding.evidence;
        return scene;
    }

    [[nodiscard]] Finding solved() const {
        Finding finding{here_.picture(), Tr::tr("The board is empty after exactly %n move(s): a solution.",
                                                nullptr, here_.made)};
        finding.picture.tone = Tone::Solved;
        return finding;
    }

    /// How the moves from here ended, a line for each way.
    [[nodiscard]] QStringList outcomes() const {
        std::array<int, kByTheRules + 1> cuts{};
        int open = 0;
        int fewest = Size::kMaxCells;
        for (const Subtree& child : past_.below) {
            ++(child.verdict.kind == Verdict::Cut ? cuts[child.verdict.technique] : open);
            fewest = std::min(
                fewest,
                countOf(afterMove(here_.level.size, here_.level.board, moveOf(child.choice)).occupied()));
        }
        if (here_.movesLeft() == 1)
            return {Tr::tr("Only one move was left, and even the best of them leaves %n block(s).", nullptr,
                           fewest)};
        QStringList lines;
        const auto add = [&](int count, const QString& line) {
            if (count > 0)
                lines << line.arg(count);
        };
        add(open, Tr::tr("%1 of them led on, but every way from there failed (the triangles in the tree)."));
        add(cuts[kByTheRules], Tr::tr("%1 of them emptied the board too early."));
        add(cuts[kFewLeft], Tr::tr("%1 of them left only one or two blocks of a colour."));
        add(cuts[kColumnBound] + cuts[kSharedMoves], Tr::tr("%1 of them left the colours too far apart."));
        add(cuts[kFailedPositions], Tr::tr("%1 of them gave a board that had failed before."));
        return lines;
    }

    /// Of an open node, once all below it is searched.
    [[nodiscard]] Finding exhausted() const {
        Finding finding{here_.picture(), whyAllIsDone(past_)};
        finding.picture.moveMarks = moveMarksOf(here_.level, machine_.state(), past_.below);
        if (past_.node.solutions > 0)
            return finding;
        finding.picture.tone = Tone::Cut;
        if (past_.below.empty()) {
            finding.sentence = Tr::tr("Every move from there is skipped, so nothing can follow it.");
            for (const Reason& reason : explainSkips(machine_))
                finding.evidence << reason.scene.evidence.front();
        } else {
            finding.sentence =
                Tr::tr("The %n move(s) that can follow it have all been tried (✕), and all failed.", nullptr,
                       static_cast<int>(past_.below.size()));
            finding.evidence = outcomes();
        }
        return finding;
    }

    /// The move runs backwards on the left, while the reason stays in view on the right.
    [[nodiscard]] Scene leaving() const {
        const Verdict::Kind kind = step_.verdict.kind;
        Finding finding = kind == Verdict::Cut      ? explainCut(machine_, past_)
                          : kind == Verdict::Solved ? solved()
                                                    : exhausted();
        Scene scene = resting(finding);
        if (!move_)
            return scene;

        std::vector<BoardPicture> reasons = std::exchange(finding.picture.onRight, {});
        reasons.insert(reasons.begin(), finding.picture);
        BoardPicture back = beforeMove();
        back.caption = Tr::tr("Back to before move %1").arg(here_.made);
        back.takesBack = true;
        back.onRight = reasons;
        scene.phases = framed(moveScene(parent_.level, *move_, parent_.made).reversed().phases,
                              [&](BoardPicture& picture) {
                                  picture.caption = back.caption;
                                  picture.takesBack = true;
                                  picture.onRight = reasons;
                              });
        // Going back is the less interesting way, so it is quicker.
        for (Phase& phase : scene.phases)
            phase.length *= 0.6;
        scene.phases.push_back({"still", std::make_shared<BoardPicture>(back), 0});
        return scene;
    }

    [[nodiscard]] Scene ending() const {
        BoardPicture picture = here_.picture();
        const std::optional<Solution>& best = machine_.bestSolution();
        picture.tone = best ? Tone::Solved : Tone::Cut;
        if (!best) {
            const int moves = here_.level.moves;
            return sceneOf(
                picture,
                here_.level.fewest
                    ? Tr::tr("Impossible: the board cannot be cleared in at most %n move(s).", nullptr, moves)
                    : Tr::tr("Impossible: the board cannot be cleared in exactly %n move(s).", nullptr,
                             moves));
        }
        const std::vector<Move> moves = movesOf(best->values);
        const QString sentence = machine_.model().goal() == Goal::All
                                     ? Tr::tr("All solutions are counted. The first is: %1.")
                                     : Tr::tr("Solved by moving: %1.");
        Scene scene = sceneOf(picture, sentence.arg(moveLabels(moves)));
        const QString code =
            here_.level.vertical
                ? Tr::tr("As output, with 1 for right, -1 for left and 2 for up, that is %1.")
                : Tr::tr("As output, with 1 for right and -1 for left, that is %1.");
        scene.evidence << code.arg(answerText(moves).trimmed().replace(u'\n', " / "));
        return scene;
    }

    Position here_;
    Position parent_; ///< only with a move
    const Machine<Model>& machine_;
    const Hindsight& past_;
    Step step_;
    std::optional<Move> move_; ///< none at the root, nor where a length was chosen
};

QChar arrowOf(Direction direction) {
    return direction == Direction::Up ? u'↑' : direction == Direction::Right ? u'→' : u'←';
}

} // namespace

Position Position::of(const Model& model, const Model::State& state, int depth) {
    Level level = model.level();
    const int made = level.fewest ? std::max(0, depth - 1) : depth;
    level.board = model.boardOf(state);
    level.moves = made + state.movesLeft;
    return {level, made};
}

BoardPicture Position::picture() const {
    BoardPicture shown = pictureOf(level, made);
    shown.caption =
        made == 0 ? Tr::tr("At the start") : Tr::tr("After move %1 of %2").arg(made).arg(level.moves);
    return shown;
}

Narrator<Model> narrator() {
    return {
        [](const Machine<Model>& machine, const Hindsight& past) { return StepStory(machine, past).tell(); },
        explainSkips,
        [](const Machine<Model>& machine, int depth) -> PicturePtr {
            const Position position = Position::of(machine.model(), machine.stateAt(depth), depth);
            return position.level.fewest && depth == 1
                       ? nullptr
                       : std::make_shared<BoardPicture>(pictureOf(position.level, position.made));
        }};
}

QString labelOf(Choice choice) {
    if (const std::optional<int> length = lengthOf(choice))
        return QStringLiteral("n = %1").arg(*length);
    const Move move = moveOf(choice);
    return QStringLiteral("%1,%2%3").arg(move.x).arg(move.y).arg(arrowOf(move.direction));
}

ChoiceWords wordsOf(const Level& level, Choice choice, int depth) {
    if (const std::optional<int> length = lengthOf(choice))
        return {Tr::tr("Length"), Tr::tr("%n move(s)", nullptr, *length), QString::number(*length),
                Tr::tr("solving it in %n move(s)", nullptr, *length)};
    const Move move = moveOf(choice);
    const QString phrase = move.direction == Direction::Up ? Tr::tr("the upward move from column %1, row %2")
                           : move.direction == Direction::Right
                               ? Tr::tr("the rightward move from column %1, row %2")
                               : Tr::tr("the leftward move from column %1, row %2");
    return {Tr::tr("Move %1").arg(level.fewest ? depth - 1 : depth),
            moveLabel(move),
            {},
            phrase.arg(move.x).arg(move.y)};
}

} // namespace huisu::mayan
