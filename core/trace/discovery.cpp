#include "core/trace/discovery.h"

#include "core/contract/phrases.h"
#include "core/language/tr.h"
#include "core/trace/survey.h"

#include <algorithm>
#include <map>
#include <set>

namespace huisu::trace {

namespace {

constexpr std::uint32_t kSampleCalls = 1500;
constexpr std::size_t kMostSearches = 6;
constexpr std::size_t kLayoutsPerTable = 3;
constexpr int kFinalistsPerEncoding = 4;
constexpr int kMostFinalists = 12;

int meritOf(const Discovery& reading) {
    constexpr int kSolvedWorth = 100;
    return reading.understood - 2 * reading.puzzling + kSolvedWorth * reading.solved;
}

class Prospector {
public:
    Prospector(const Instrumented& program, const judge::Examiner& examiner, const Stop& stop)
        : program_(program), stop_(stop) {
        for (const PuzzlePtr& sample : examiner.samples())
            samples_.push_back(examiner.follower(judge::Case::solve(sample).value()));
    }

    Result<Discovery> discover() {
        const std::vector<std::vector<Symbol>> searches = recursions();
        for (const std::vector<Symbol>& functions : searches) {
            for (const Method& method :
                 program_.namesBoard() ? namedMethod(functions) : finalistsFor(functions))
                tryOut(method);
        }
        if (stop_.requested())
            return failure(Tr::tr("stopped"));
        if (searches.empty())
            return failure(
                Tr::tr("No function of it called itself on Huisu's sample puzzles, and only a recursive "
                       "search can be followed."));
        constexpr int kFewestUnderstood = 4;
        if (best_ && best_->understood >= kFewestUnderstood && best_->puzzling <= best_->understood)
            return *best_;
        const QString name = searches.front().front().name;
        return failure(
            joined(program_.namesBoard()
                       ? Tr::tr("The board that its line “// huisu:” names does not follow the search.")
                       : Tr::tr("%1() calls itself, but Huisu finds no position in memory that changes with "
                                "it. A search that is a loop cannot be followed.")
                             .arg(name),
                   samples_.front()->namingAdvice()));
    }

private:
    /// The functions that call each other, and each of them alone, the outermost first.
    [[nodiscard]] std::vector<std::vector<Symbol>> recursions() const {
        constexpr std::uint32_t kMostCalls = 100'000;
        const std::vector<Symbol>& all = program_.symbols().functions();
        std::map<int, std::set<int>> partners;
        std::map<int, int> shallowest;
        for (const auto& sample : samples_) {
            const auto run = program_.run(sample->test(), {all, {}, kMostCalls}, stop_);
            std::vector<int> stack;
            const auto see = [&](const recorder::Event& event, const Memory&, int depth) {
                if (event.kind != recorder::EventKind::Call)
                    return true;
                stack.resize(depth);
                if (const auto earlier = std::ranges::find(stack.rbegin(), stack.rend(), event.function);
                    earlier != stack.rend())
                    partners[event.function].insert(earlier.base() - 1, stack.end());
                stack.push_back(event.function);
                int& least = shallowest.try_emplace(event.function, depth).first->second;
                least = std::min(least, depth);
                return true;
            };
            if (run)
                run->recording.replay(see);
        }
        const auto isOuter = [&](int one, int other) {
            return std::pair(shallowest[one], one) < std::pair(shallowest[other], other);
        };
        std::vector<std::vector<int>> groups;
        for (const auto& [function, group] : partners) {
            groups.emplace_back(group.begin(), group.end());
            std::ranges::sort(groups.back(), isOuter);
            groups.push_back({function});
        }
        std::ranges::sort(groups, {}, [&](const std::vector<int>& group) {
            return std::tuple(shallowest[group.front()], -std::ssize(group), group);
        });
        groups.erase(std::ranges::unique(groups).begin(), groups.end());

        std::vector<std::vector<Symbol>> searches(std::min(groups.size(), kMostSearches));
        for (std::size_t index = 0; index < searches.size(); ++index)
            std::ranges::transform(groups[index], std::back_inserter(searches[index]),
                                   [&](int function) { return all[function]; });
        return searches;
    }

    [[nodiscard]] std::vector<Method> namedMethod(const std::vector<Symbol>& functions) const {
        const Layout layout{{recorder::Anchor::Image, 1, {{program_.symbols().namedBoard(), 0}}},
                            samples_.front()->encodings().front().tables.front().width,
                            1};
        return {{functions, 0, {layout}, true}};
    }

    /// From the first sample on which the position is plainly found, or else from the best. Where a search
    /// ends at once, old values on the stack can look a little like it.
    [[nodiscard]] std::vector<Method> finalistsFor(const std::vector<Symbol>& functions) const {
        constexpr int kPlainMerit = 16;
        using Ranking = std::multimap<int, Method, std::greater<>>;
        const auto topOf = [](const Ranking& ranking) {
            return ranking.empty() ? 0 : ranking.begin()->first;
        };
        const std::vector<recorder::Span> spans = Survey::spansOf(program_.symbols());
        Ranking ranked;
        for (auto sample = samples_.begin(); topOf(ranked) < kPlainMerit && sample != samples_.end();
             ++sample) {
            const auto run = program_.run((*sample)->test(), {functions, spans, kSampleCalls}, stop_);
            if (!run)
                break;
            const Survey survey(run->recording, spans);
            Ranking ofSample;
            for (const Method& method : methodsIn(survey, **sample, functions)) {
                if (const int merit = meritIn(survey, **sample, method); merit > 0)
                    ofSample.emplace(merit, method);
            }
            if (topOf(ofSample) > topOf(ranked))
                ranked = std::move(ofSample);
        }
        std::vector<Method> finalists;
        for (const auto& [merit, method] : ranked) {
            if (std::ssize(finalists) < kMostFinalists &&
                std::ranges::count(finalists, method.encoding, &Method::encoding) < kFinalistsPerEncoding)
                finalists.push_back(method);
        }
        return finalists;
    }

    static std::vector<Method> methodsIn(const Survey& survey, const judge::Follower& sample,
                                         const std::vector<Symbol>& functions) {
        std::vector<Method> all;
        int number = 0;
        for (const judge::Encoding& encoding : sample.encodings()) {
            std::vector<Method> methods{{functions, number++}};
            for (const judge::Table& table : encoding.tables) {
                std::vector<Layout> layouts =
                    methods.empty() ? std::vector<Layout>() : survey.find(table, encoding.showsSolution);
                if (encoding.tables.size() > 1)
                    layouts.resize(std::min(layouts.size(), kLayoutsPerTable));
                for (const Method& partial : std::exchange(methods, {})) {
                    for (const Layout& layout : layouts)
                        methods.emplace_back(partial).layouts.push_back(layout);
                }
            }
            all.insert(all.end(), methods.begin(), methods.end());
        }
        return all;
    }

    /// A first sifting, which needs no run.
    static int meritIn(const Survey& survey, const judge::Follower& sample, Method method) {
        const std::vector<recorder::Span> spans = method.ordersFor(sample).spans;
        int best = 0;
        for (method.habit = 0; method.habit < sample.habits(); ++method.habit) {
            Transcription transcription(method, sample);
            for (const Snapshot& snapshot : survey.opening()) {
                // A survey does not look inside calls, so this is all that it knows of what a caller has
                // done.
                if (snapshot.event.kind == recorder::EventKind::Call && snapshot.depth > 0)
                    transcription.see({recorder::EventKind::Change},
                                      survey.fetch({{}, snapshot.depth - 1, snapshot.memory}, spans));
                transcription.see(snapshot.event, survey.fetch(snapshot, spans));
            }
            const judge::Record record = transcription.finish(false);
            best = std::max(best, 2 * record.understood - record.puzzling);
        }
        return best;
    }

    void tryOut(const Method& method) {
        std::vector<Discovery> readings(samples_.front()->habits(), {method});
        for (const auto& sample : samples_) {
            Orders orders = method.ordersFor(*sample);
            orders.mostCalls = kSampleCalls;
            const auto run = program_.run(sample->test(), orders, stop_);
            if (!run)
                return;
            const bool isRight = run->attempt.judgement.isRight();
            for (int habit = 0; habit < std::ssize(readings); ++habit) {
                readings[habit].method.habit = habit;
                weigh(transcribe(run->recording, readings[habit].method, *sample), isRight, readings[habit]);
            }
        }
        for (const Discovery& reading : readings) {
            if (!best_ || meritOf(reading) > meritOf(*best_))
                best_ = reading;
        }
    }

    static void weigh(const judge::Record& record, bool isRight, Discovery& reading) {
        const bool isSolved = record.bestSolved().has_value();
        reading.understood += record.understood;
        // A reading by which a search breaks the rules and still comes out right is more likely wrong itself.
        reading.puzzling += record.puzzling + (isRight && record.breach ? 1 : 0);
        reading.solved += isSolved && !record.breach ? 1 : 0;
        reading.hidden += isRight && !isSolved ? 1 : 0;
        reading.isUntidy = reading.isUntidy || (isRight && !record.leftovers.empty());
    }

    const Instrumented& program_;
    const Stop& stop_;
    std::vector<std::unique_ptr<judge::Follower>> samples_;
    std::optional<Discovery> best_;
};

} // namespace

Result<Discovery> discover(const Instrumented& program, const judge::Examiner& examiner, const Stop& stop) {
    return Prospector(program, examiner, stop).discover();
}

} // namespace huisu::trace
