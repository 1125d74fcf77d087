#include "core/language/tr.h"
#include "core/puzzles/mayan/examiner/examiner.h"
#include "core/puzzles/mayan/examiner/rewind.h"
#include "core/puzzles/mayan/mayan.h"
#include "core/puzzles/mayan/text/options.h"

#include <algorithm>
#include <numeric>

namespace huisu::mayan {

namespace {

constexpr int kContestMoves = 5;
constexpr int kContestColours = 10;
/// Ruling out longer ones takes too long.
constexpr int kLongestShortCut = 7;

/// How to bring out a corner of the rules.
struct Corner {
    const char* mistake;
    Taste taste;
    int fewestBlocks = 3;
    int mostColours = kContestColours;
    int spareMoves = 0; ///< beyond those that the board was built with
};

const std::vector<Corner>& corners() {
    static const std::vector<Corner> all = {
        {.mistake = "equal-swaps", .spareMoves = 1},
        {.mistake = "early-clear", .spareMoves = 1},
        {"crossing-runs", {.crosses = 70}, 5},
        {"long-runs", {.upright = 50, .longRuns = 90}, 8},
        {"top-row", {.upright = 80, .longRuns = 40, .towering = 95}, 13},
        {"mid-air", {.upright = 15, .pushes = 90}, 9, 2},
        {"no-cascade", {}, 6},
        {"full-column", {.upright = 70, .towering = 90}, 9},
    };
    return all;
}

Corner cornerFor(const judge::Sketch& sketch, Random& random) {
    const auto aimedAt = std::ranges::find(corners(), sketch.aim, &Corner::mistake);
    if (aimedAt != corners().end())
        return *aimedAt;
    if (!sketch.probing || random.percent(50))
        return {};
    const Corner& any = corners()[random.below(static_cast<int>(corners().size()))];
    return any.fewestBlocks <= 3 + sketch.level ? any : Corner{};
}

struct BoardWishes {
    Level rules;
    std::optional<int> moves;
    std::optional<int> blocks;
    std::optional<int> colours;
};

class BoardDraft {
public:
    BoardDraft(const BoardWishes& wishes, const judge::Sketch& sketch, Random& random,
               const judge::Deadline& deadline)
        : wishes_(wishes),
          sketch_(sketch),
          random_(random),
          deadline_(deadline),
          corner_(cornerFor(sketch, random)),
          level_(wishes.rules) {}

    PuzzlePtr draw() {
        const int largest = sketch_.scale(1, kContestMoves);
        const int moves = wishes_.moves.value_or(
            sketch_.probing ? std::min(random_.between(1, largest) + corner_.spareMoves, kContestMoves)
                            : largest);
        const int blocks = wishes_.blocks.value_or(blocksFor(moves));
        choosePalette(blocks);
        corner_.taste.towersAt = random_.below(level_.size.width - 1);
        for (int built = 0, wanted = std::max(moves - corner_.spareMoves, 1); built < wanted; ++built) {
            if (!addMove(built, wanted, blocks))
                return nullptr;
        }
        level_.moves = moves;
        if (!sketch_.solvable)
            spoil();
        const bool granted = !wishes_.blocks || countOf(level_.board.occupied()) == blocks;
        return granted && runsOf(level_) == 0 ? makePuzzle(level_) : nullptr;
    }

private:
    int blocksFor(int moves) {
        const int fullest = std::min(level_.size.width * level_.size.height * 9 / 10, 36);
        const int scaled = sketch_.scale(3, fullest);
        const int least = sketch_.probing ? corner_.fewestBlocks : std::max(scaled - 2, 3 * moves);
        return std::min(random_.between(least, std::max(least + 1, scaled)), fullest);
    }

    void choosePalette(int blocks) {
        const int usual = std::min(random_.between(blocks / 6 + 1, blocks / 3 + 1), corner_.mostColours);
        const int count = wishes_.colours.value_or(usual);
        std::vector<Colour>& palette = corner_.taste.palette;
        palette.resize(sketch_.probing ? std::max(count, kContestColours) : count);
        std::iota(palette.begin(), palette.end(), 1);
        random_.shuffle(palette);
        palette.resize(count);
    }

    /// Puts one more move before the `built` moves that clear the board so far.
    bool addMove(int built, int wanted, int blocks) {
        constexpr int kTries = 40;
        const int room = blocks - countOf(level_.board.occupied());
        const int share = room / (wanted - built);
        for (int tries = 0; tries < kTries; ++tries) {
            const int vanishing = built + 1 == wanted
                                      ? room
                                      : std::min(random_.between(built == 0 ? 1 : 0, 2 * share + 1), room);
            const auto board = boardBefore(level_, vanishing, room, corner_.taste, random_);
            if (board && (sketch_.probing || !canBeCleared(*board, std::min(built, kLongestShortCut)))) {
                level_.board = *board;
                return true;
            }
        }
        return false;
    }

    /// In at most so many moves. Asking at every step keeps a short cut from spoiling the finished board.
    [[nodiscard]] bool canBeCleared(const Board& board, int moves) const {
        if (moves == 0)
            return false;
        const PuzzlePtr shorter = makePuzzle({board, level_.size, moves, level_.vertical, true});
        return shorter->solve({.techniques = kind().techniquesOf(Strategy::Fast)}, deadline_.limits())
                   .status != Status::Unsolvable;
    }

    /// Moves one block anywhere. The colours' counts stay, so it takes a search to see what that has done.
    void spoil() {
        std::vector<int> cells;
        for (const int cell : eachOf(level_.board.occupied()))
            cells.push_back(cell);
        const int from = cells[random_.below(static_cast<int>(cells.size()))];
        level_.board.swap(from, random_.below(level_.size.width * level_.size.height));
        level_.board = landed(level_.size, level_.board);
    }

    const BoardWishes& wishes_;
    const judge::Sketch& sketch_;
    Random& random_;
    const judge::Deadline& deadline_;
    Corner corner_;
    Level level_;
};

} // namespace

std::vector<judge::Wish> boardWishes() {
    return {
        {{"moves", "N",
          Tr::tr("Mayan: the number of moves, from 1 to 20; for N up to 8, no shorter solution exists")},
         Tr::tr("Moves:"),
         1,
         Level::kMaxMoves},
        {{"blocks", "N", Tr::tr("Mayan: the number of blocks")}, Tr::tr("Blocks:"), 3, Size::kMaxCells},
        {{"colours", "N", Tr::tr("Mayan: the most colours to use")},
         Tr::tr("Colours, at most:"),
         1,
         kMaxColour},
        {sizeOption(), Tr::tr("Board size:")},
        {verticalOption(), Tr::tr("Vertical moves")},
        {fewestOption(), Tr::tr("Fewest moves")},
    };
}

Result<judge::Drafter> boardDrafter(const Options& wishes) {
    const auto rules = rulesOf(wishes);
    if (!rules)
        return failure(rules.error());
    const auto blocks = numberOption(wishes, "blocks", 3, rules->level.size.width * rules->level.size.height);
    const auto colours = numberOption(wishes, "colours", 1, kMaxColour);
    if (!blocks || !colours)
        return failure(blocks ? colours.error() : blocks.error());
    const BoardWishes granted{
        rules->level, rules->hasMoves ? std::optional(rules->level.moves) : std::nullopt, *blocks, *colours};
    return [granted](const judge::Sketch& sketch, Random& random, const judge::Deadline& deadline) {
        return BoardDraft(granted, sketch, random, deadline).draw();
    };
}

} // namespace huisu::mayan
