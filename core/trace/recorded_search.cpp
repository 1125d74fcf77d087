#include "core/trace/recorded_search.h"

#include "core/contract/phrases.h"
#include "core/language/tr.h"

namespace huisu::trace {

namespace {

using judge::Record;

/// A node without children that the program gave up is a dead end.
Verdict verdictOf(const Record& record, int node) {
    const Record::Node& here = record[node];
    const bool isGivenUp = record.isLeaf(node) && here.exit != Record::Exit::Never;
    return here.verdict.kind == Verdict::Open && isGivenUp ? Verdict::cut() : here.verdict;
}

/// What is said of one step.
class Telling {
public:
    Telling(const Followed& followed, int node, StepKind kind)
        : followed_(followed), record_(followed.record), node_(node), here_(record_[node]), kind_(kind) {}

    [[nodiscard]] Scene scene() const {
        const std::optional<judge::Departure>& departure = followed_.departure;
        const bool departs =
            departure && departure->node == node_ &&
            (departure->atExit && verdictOf(record_, node_).kind == Verdict::Cut ? kind_ == StepKind::Cut
                                                                                 : kind_ <= StepKind::Try);
        Scene scene = followed_.follower->sceneOf(record_, node_, kind_);
        if (scene.tried.isEmpty() && node_ > 0)
            scene.tried = Tr::tr("Your program tries %1.").arg(phraseOf(node_));
        if (departs) {
            const QString tried = scene.tried;
            scene = departure->scene;
            scene.isFaulty = true;
            if (scene.tried.isEmpty() && !record_.breach)
                scene.tried = tried;
        } else {
            scene.sentence = sentence();
            addLacks(scene);
        }
        const bool isLeaving = kind_ == StepKind::Cut || kind_ >= StepKind::Backtrack;
        scene.line = followed_.lineOf(node_, departs ? departure->atExit : isLeaving);
        scene.next = departs ? Tr::tr("Mend this and save the file, and it is tested again.") : next();
        return scene;
    }

private:
    [[nodiscard]] QString phraseOf(int node) const {
        return followed_.follower->test().puzzle->wordsFor(record_[node].choice, record_[node].depth).phrase;
    }

    [[nodiscard]] QString entering() const {
        if (here_.isCalled)
            return Tr::tr("Line %1 calls %2() for this position.")
                .arg(here_.line)
                .arg(followed_.functions[here_.function]);
        return node_ == 0 ? Tr::tr("Your program starts from this position.")
                          : Tr::tr("Your program makes this position near line %1.").arg(here_.line);
    }

    [[nodiscard]] QString leaving() const {
        if (here_.exit == Record::Exit::Returned)
            return Tr::tr("It returns at line %1.").arg(here_.exitLine);
        if (!record_.isLeaf(node_))
            return Tr::tr("It has nothing more to try from here.");
        return here_.isCalled ? Tr::tr("It tries nothing from here.")
                              : Tr::tr("It does not search on from here.");
    }

    [[nodiscard]] QString sentence() const {
        switch (kind_) {
        case StepKind::Start:
        case StepKind::Try: return entering();
        case StepKind::Solution: return Tr::tr("This position is a solution.");
        case StepKind::Cut:
        case StepKind::Backtrack: return leaving();
        case StepKind::End: break;
        }
        return followed_.ending.isEmpty() ? Tr::tr("Your program's search ends here.") : followed_.ending;
    }

    void addLacks(Scene& scene) const {
        for (const Lack& lack : followed_.lacks) {
            if (lack.node != node_ || kind_ > StepKind::Try)
                continue;
            scene.sentence =
                Tr::tr("“%1” would stop here, and save %2 position(s).", nullptr, lack.savedThere)
                    .arg(lack.technique.title, fullCount(lack.savedThere));
            scene.evidence = QStringList(lack.evidence.sentence) + lack.evidence.evidence;
            // Those words speak of the marks in its last picture.
            if (!lack.evidence.phases.empty())
                scene.phases.push_back(lack.evidence.phases.back());
            return;
        }
    }

    [[nodiscard]] QString next() const {
        if (kind_ == StepKind::End)
            return {};
        const bool leaves = kind_ == StepKind::Backtrack || record_.isLeaf(node_);
        const int following = leaves ? record_.endOf(node_) : node_ + 1;
        if (kind_ <= StepKind::Try && verdictOf(record_, node_).kind != Verdict::Open)
            return Tr::tr("Check this position.");
        if (following == record_.size())
            return Tr::tr("It tries nothing else.");
        if (leaves && record_[following].parent != here_.parent)
            return Tr::tr("It goes back further.");
        return Tr::tr("It tries %1.").arg(phraseOf(following));
    }

    const Followed& followed_;
    const Record& record_;
    int node_;
    const Record::Node& here_;
    StepKind kind_;
};

class RecordedSearch final : public Search {
public:
    explicit RecordedSearch(std::shared_ptr<const Followed> followed)
        : followed_(std::move(followed)), record_(followed_->record) {}

    [[nodiscard]] std::unique_ptr<Search> clone() const override {
        return std::make_unique<RecordedSearch>(*this);
    }
    [[nodiscard]] std::size_t footprint() const override { return sizeof *this; }

    Step advance() override {
        if (kind_ == StepKind::End)
            return step();
        ++number_;
        const Verdict verdict = verdictOf(record_, node_);
        if (kind_ <= StepKind::Try && verdict.kind != Verdict::Open) {
            conclude(verdict);
            return step();
        }
        if (kind_ == StepKind::Backtrack)
            node_ = record_[node_].parent;
        const auto following = static_cast<int>(tally_.nodes);
        if (following < record_.endOf(node_)) {
            node_ = following;
            ++tally_.nodes;
            kind_ = StepKind::Try;
        } else {
            kind_ = record_[node_].end > 0 ? StepKind::Backtrack : StepKind::End;
        }
        return step();
    }

    [[nodiscard]] Step step() const override {
        return {number_,
                kind_,
                record_[node_].depth,
                record_[node_].choice,
                verdictOf(record_, node_),
                kind_ == StepKind::Solution && isRecord_};
    }
    [[nodiscard]] const Tally& tally() const override { return tally_; }
    [[nodiscard]] Path path() const override {
        Path choices;
        for (const int node : record_.pathTo(node_))
            choices.push_back(record_[node].choice);
        choices.erase(choices.begin());
        return choices;
    }
    [[nodiscard]] std::vector<Choice> untriedAt(int depth) const override {
        constexpr std::size_t kMostShown = 100;
        std::vector<Choice> choices;
        for (const int child : record_.childrenOf(record_.pathTo(node_)[depth])) {
            if (child >= static_cast<int>(tally_.nodes) && choices.size() < kMostShown)
                choices.push_back(record_[child].choice);
        }
        return choices;
    }
    /// It has no values, since what the program makes of a solution is its own affair.
    [[nodiscard]] Solution solutionHere() const override { return {{}, record_[node_].verdict.score}; }
    [[nodiscard]] const std::optional<Solution>& bestSolution() const override { return best_; }
    /// No node of a record is cut by a technique, so nothing lies hidden below one.
    [[nodiscard]] std::unique_ptr<Search> without(TechniqueId /*technique*/) const override {
        return clone();
    }

    [[nodiscard]] Scene scene(const Hindsight& /*past*/) const override {
        return Telling(*followed_, node_, kind_).scene();
    }
    [[nodiscard]] std::vector<Reason> reasons() const override { return {}; }
    [[nodiscard]] PicturePtr thumbnailAt(int depth) const override {
        return followed_->follower->thumbnailOf(record_, record_.pathTo(node_)[depth]);
    }

private:
    void conclude(Verdict verdict) {
        kind_ = verdict.kind == Verdict::Cut ? StepKind::Cut : StepKind::Solution;
        ++(kind_ == StepKind::Cut ? tally_.uses[kByTheRules] : tally_.solutions);
        isRecord_ = kind_ == StepKind::Solution && (!best_ || verdict.score > best_->score);
        if (isRecord_)
            best_ = solutionHere();
    }

    std::shared_ptr<const Followed> followed_;
    const Record& record_;
    Tally tally_{.nodes = 1};
    std::optional<Solution> best_;
    StepNumber number_ = 0;
    int node_ = 0;
    StepKind kind_ = StepKind::Start;
    bool isRecord_ = false;
};

} // namespace

int Followed::lineOf(int node, bool atExit) const {
    return atExit && record[node].exitLine > 0 ? record[node].exitLine : record[node].line;
}

StepNumber Followed::stepOf(int node, bool atExit) const {
    // Each node before it was entered, and left unless it is on the path; a cut or a solution is a step more.
    StepNumber step = 2 * node - record[node].depth;
    for (int earlier = 0; earlier < node; ++earlier)
        step += verdictOf(record, earlier).kind != Verdict::Open ? 1 : 0;
    return step + (atExit && verdictOf(record, node).kind == Verdict::Cut ? 1 : 0);
}

std::unique_ptr<Search> searchOf(std::shared_ptr<const Followed> followed) {
    return std::make_unique<RecordedSearch>(std::move(followed));
}

} // namespace huisu::trace
