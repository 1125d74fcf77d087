#include "core/language/tr.h"
#include "core/puzzles/mayan/examiner/reading.h"
#include "core/puzzles/mayan/search/choice.h"
#include "core/puzzles/mayan/story/picture.h"

#include <algorithm>

namespace huisu::mayan {

namespace {

using judge::Moment;
using judge::Record;

/// Who makes a move: the caller, the call, or the caller the swap and the call the rest.
enum class Mover { Caller, Both, Call };

/// A search seldom tries one board twice in a row, but it seems to where its habit is misread.
int worthOf(bool isRight, bool repeats) {
    if (repeats)
        return -1;
    return isRight ? 2 : 1;
}

/// Each call of the search is a move. So is a legal board that a caller makes and drops without a call.
class MoveScribe final : public judge::Scribe {
public:
    MoveScribe(const Level& level, Record& record, Mover mover, bool callsRoot)
        : level_(level), record_(record), mover_(mover), callsRoot_(callsRoot) {
        open_.emplace_back(level.board);
    }

    void see(const Moment& moment) override {
        const Board board = boardOf(moment.values);
        if (moment.kind == Moment::Kind::Call)
            return call(moment, board);
        std::vector<Board>& boards = undecided_ ? undecided_->boards : open_.back().between;
        if (boards.size() < kMostBoards && (boards.empty() || boards.back() != board))
            boards.push_back(board);
        if (moment.kind == Moment::Kind::Return)
            leave(moment, board);
        else if (mover_ == Mover::Caller)
            noteTrial(board, moment.line);
    }

    void finish(bool hasEnded) override {
        if (!hasEnded)
            return;
        decide(false);
        if (calls_.empty() && !callsRoot_)
            noteLeftover();
        if (const auto trial = open_.back().trial)
            enter(trial->board, trial->line);
    }

private:
    static constexpr std::size_t kMostBoards = 200;
    static constexpr int kMisread = 1000;

    struct Trial {
        Board board;
        int line = 0;
    };
    struct OpenNode {
        explicit OpenNode(const Board& board) : outlook(board) {}

        Outlook outlook;
        std::optional<Board> lastChild;
        std::optional<Trial> trial;
        std::vector<Board> between;  ///< since its last child was left
        bool restoresUnseen = false; ///< another legal move has followed where it seemed unrestored

        [[nodiscard]] bool seemsUnrestored() const {
            return lastChild && !between.empty() && std::ranges::count(between, outlook.board()) == 0;
        }
        [[nodiscard]] bool mayBeUnrestored() const { return seemsUnrestored() && !restoresUnseen; }
    };
    /// A call whose move is not complete yet.
    struct Undecided {
        Moment call;
        std::vector<Board> boards;
    };

    void call(const Moment& moment, const Board& board) {
        decide(true);
        open_.back().trial.reset();
        if (callsRoot_ && calls_.empty()) {
            calls_.push_back(false);
            return enterRoot(moment, board);
        }
        // No sample begins with a swap of equal blocks, so such a first call is the root's after all.
        if (!callsRoot_ && mover_ != Mover::Call && !std::exchange(hasCalled_, true) && board == level_.board)
            record_.puzzling += kMisread;
        calls_.push_back(mover_ == Mover::Caller);
        if (mover_ == Mover::Caller)
            enterCall(board, moment);
        else
            undecided_ = {moment, {board}};
    }

    void enterRoot(const Moment& moment, const Board& board) {
        const bool isAgain = std::exchange(record_[0].isCalled, true);
        record_[0].line = moment.line;
        record_[0].function = static_cast<std::uint8_t>(moment.function);
        if (board == level_.board)
            return;
        ++record_.puzzling;
        if (isAgain)
            return;
        BoardPicture theirs = pictureOf(level_, 0);
        theirs.onLeft = {theirs};
        theirs.onLeft[0].caption = Tr::tr("The input");
        theirs.board = board;
        theirs.caption = Tr::tr("Your program");
        theirs.tone = Tone::Cut;
        record_.breach = {
            "start", 0,
            sceneOf(theirs, Tr::tr("Your program starts its search from another board than the input."))};
    }

    void leave(const Moment& moment, const Board& board) {
        decide(false);
        dropTrial();
        if (calls_.back() || (calls_.size() == 1 && callsRoot_))
            noteLeftover();
        if (calls_.back()) {
            record_.leave(moment.exit, moment.line);
            open_.pop_back();
            open_.back().between = {board};
        } else if (calls_.size() == 1 && callsRoot_) {
            record_[0].exit = moment.exit;
            record_[0].exitLine = moment.line;
        }
        calls_.pop_back();
    }

    /// As a node ends.
    void noteLeftover() {
        const OpenNode& node = open_.back();
        if (node.mayBeUnrestored() && !isSolved_)
            record_.leftovers.push_back({record_.current(), valuesOf(node.between.back())});
    }

    void noteTrial(const Board& board, int line) {
        OpenNode& node = open_.back();
        if (board == node.outlook.board())
            dropTrial();
        else if (!node.trial && board != node.lastChild && node.outlook.moveTo(board))
            node.trial = {board, line};
    }

    void dropTrial() {
        if (const auto trial = std::exchange(open_.back().trial, {})) {
            enter(trial->board, trial->line);
            record_.leave(Record::Exit::TakenBack, trial->line);
            open_.pop_back();
        }
    }

    /// The undecided call has made its move once it goes on to a call of its own, or ends.
    void decide(bool goesOn) {
        const std::optional<Undecided> undecided = std::exchange(undecided_, {});
        if (!undecided)
            return;
        const std::vector<Board>& boards = undecided->boards;
        const std::optional<Board> board = mover_ == Mover::Both ? settledIn(boards, goesOn)
                                           : goesOn              ? boards.back()
                                                                 : movedIn(boards);
        calls_.back() = board.has_value();
        if (board)
            enterCall(*board, undecided->call,
                      mover_ == Mover::Both && std::ranges::count(boards, *board) == 0);
    }

    [[nodiscard]] Board emptiestOf(const std::vector<Board>& boards) const {
        return std::ranges::min(boards, {}, [this](const Board& board) {
            return std::pair(countOf(board.occupied()), landed(level_.size, board) != board);
        });
    }

    [[nodiscard]] Board settledIn(const std::vector<Board>& boards, bool goesOn) {
        Outlook& outlook = open_.back().outlook;
        const std::optional<Move> move = outlook.moveThrough(boards.front());
        if (!move)
            return boards.front();
        const Board right = afterMove(level_.size, outlook.board(), *move);
        const bool returnsAtOnce = boards.size() == 1 && !goesOn;
        return returnsAtOnce || std::ranges::count(boards, right) > 0 ? right : emptiestOf(boards);
    }

    [[nodiscard]] std::optional<Board> movedIn(std::vector<Board> boards) {
        OpenNode& parent = open_.back();
        Outlook& outlook = parent.outlook;
        // What the call before has left lying is no new move.
        if (boards.size() == 1 && boards.front() == parent.lastChild && parent.mayBeUnrestored())
            return std::nullopt;
        // A call begins with its caller's board or, where each depth has its own, with that of the call
        // before.
        if (boards.size() > 1)
            boards.erase(boards.begin());
        std::erase(boards, outlook.board());
        // A call that changes nothing has swapped equal blocks, or has found that it may make no move.
        const bool mayMove = record_[record_.current()].depth < level_.moves;
        if (boards.empty())
            return mayMove && outlook.moveTo(outlook.board()) ? std::optional(outlook.board()) : std::nullopt;
        const auto legal = std::ranges::find_if(
            boards, [&](const Board& board) { return outlook.moveTo(board).has_value(); });
        return legal != boards.end() ? *legal : emptiestOf(boards);
    }

    void enterCall(const Board& board, const Moment& call, bool isAssumed = false) {
        Record::Node& node = record_[enter(board, call.line, isAssumed)];
        node.isCalled = true;
        node.function = static_cast<std::uint8_t>(call.function);
    }

    /// An assumed board was never in memory, since its call returned before it had finished the move.
    int enter(const Board& board, int line, bool isAssumed = false) {
        OpenNode& parent = open_.back();
        const Outlook::Reading reading = parent.outlook.read(board, parent.between, parent.mayBeUnrestored());
        const int node = record_.enter(choiceOf(reading.move), valuesOf(board), line);
        const int depth = record_[node].depth;
        // What a program does once it has its answer is of no account.
        if (!isSolved_) {
            if (reading.fault >= Fault::Idle)
                ++record_.puzzling;
            else if (board != parent.outlook.board())
                record_.understood +=
                    worthOf(reading.fault == Fault::None && !isAssumed, board == parent.lastChild);
            if (reading.fault != Fault::None && !record_.breach)
                noteBreach(node, reading, board);
        }
        if (board.isEmpty() && depth == level_.moves && !isAssumed) {
            record_[node].verdict = Verdict::solved();
            isSolved_ = true;
        }
        parent.restoresUnseen |=
            parent.seemsUnrestored() && reading.fault == Fault::None && board != parent.lastChild;
        parent.outlook.pass(reading.move);
        parent.lastChild = board;
        open_.emplace_back(board);
        return node;
    }

    void noteBreach(int node, const Outlook::Reading& reading, const Board& board) {
        Level before = level_;
        before.board = open_.back().outlook.board();
        record_.breach = departureOf(before, record_[node].depth - 1, reading, board);
        record_.breach->node = node;
    }

    Level level_;
    Record& record_;
    Mover mover_;
    bool callsRoot_; ///< or else its outermost calls are already the first moves
    bool hasCalled_ = false;
    bool isSolved_ = false;
    std::vector<OpenNode> open_;
    std::vector<bool> calls_; ///< whether each call on the stack has a node of its own
    std::optional<Undecided> undecided_;
};

} // namespace

std::unique_ptr<judge::Scribe> scribeOf(const Level& level, judge::Record& record, int habit) {
    return std::make_unique<MoveScribe>(level, record, static_cast<Mover>(habit / 2), habit % 2 == 0);
}

} // namespace huisu::mayan
