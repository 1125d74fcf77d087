#include "core/lessons/tour.h"

#include "core/contract/report.h"
#include "core/language/tr.h"

namespace huisu {

namespace {

constexpr std::uint64_t kMostNodesOfARun = 1'000'000;

class Guide {
public:
    Guide(std::size_t mostSteps, const Stop& abandoned) : mostSteps_(mostSteps), abandoned_(abandoned) {}

    Visit visit(const LessonStop& stop) {
        const bool goesOn = last_ && last_->isInSearch() && stop.isInSearch() &&
                            stop.searches(*last_->puzzle, last_->settings());
        if (!goesOn)
            explorer_.emplace(stop.puzzle, stop.settings());
        last_ = stop;

        Visit visit{.stop = stop, .shown = snapshotAt(toWaypoint(stop.shownPlace()))};
        visit.shown = explorer_->asking(stop.prompt(), std::move(visit.shown));
        visit.isLost = visit.shown.place() != stop.shownPlace();
        const StepNumber here = visit.shown.step.number;
        if (goesOn && here > reached_) {
            visit.approach = stepsUpTo(reached_, here - 1, mostSteps_);
            visit.leftOut = here - 1 - reached_ - visit.approach.size();
        }
        reached_ = visit.shown.question ? visit.shown.question->shownBy : here;
        visit.outcome = stepsUpTo(here, reached_, std::max<std::size_t>(mostSteps_, 1));
        if (stop.task == Task::Compare)
            visit.trials = comparisonAt(stop, abandoned_);
        if (stop.task == Task::Play)
            addSolution(visit);
        return visit;
    }

private:
    Snapshot snapshotAt(const Destination& destination) {
        constexpr double kSecondsBetweenLooks = 0.02;
        while (!explorer_->travel(destination, kSecondsBetweenLooks, abandoned_) && !abandoned_.requested()) {
        }
        return explorer_->snapshot();
    }

    /// The last `most` of those after one step and up to another.
    std::vector<Snapshot> stepsUpTo(StepNumber after, StepNumber last, std::size_t most) {
        std::vector<Snapshot> steps;
        for (StepNumber step = last - std::min<StepNumber>(last - after, most); step < last;)
            steps.push_back(snapshotAt(toStep(++step)));
        return steps;
    }

    void addSolution(Visit& visit) const {
        const PuzzlePtr& puzzle = visit.stop.puzzle;
        const Settings fast{puzzle->kind().techniquesOf(Strategy::Fast)};
        const Report report{puzzle, fast,
                            puzzle->solve(fast, {.stop = &abandoned_, .nodes = kMostNodesOfARun})};
        visit.verdict = report.outcome.status == Status::Solved ? Tr::tr("One solution; there may be others.")
                                                                : report.verdict();
        if (report.outcome.solution)
            visit.solution = puzzle->storyboard(*report.outcome.solution);
    }

    std::size_t mostSteps_;
    const Stop& abandoned_;
    std::optional<Explorer> explorer_;
    std::optional<LessonStop> last_;
    StepNumber reached_ = 0; ///< the last step that has been shown
};

} // namespace

Result<std::vector<Visit>> tourOf(const Lesson& lesson, std::size_t mostSteps, const Stop& stop) {
    Guide guide(mostSteps, stop);
    std::vector<Visit> visits;
    for (const LessonStop& each : lesson.stops) {
        if (const auto finished = finishedPuzzle(each.puzzle); !finished)
            return failureAtStop(visits.size(), finished.error().message);
        if (stop.requested())
            break;
        visits.push_back(guide.visit(each));
    }
    return visits;
}

std::vector<Trial> comparisonAt(const LessonStop& stop, const Stop& abandoned) {
    std::vector<Trial> trials = ladderUpTo(*stop.puzzle, stop.techniques);
    for (Trial& trial : trials)
        trial.outcome = stop.puzzle->solve({trial.techniques, stop.counting},
                                           {.stop = &abandoned, .nodes = kMostNodesOfARun});
    return trials;
}

QString summaryOf(const LessonStop& stop) {
    const std::array<QString, kStepNames.size()> steps{Tr::tr("%1: the start"),
                                                       Tr::tr("%1: a choice at depth %2"),
                                                       Tr::tr("%1: a branch given up at depth %2"),
                                                       Tr::tr("%1: a solution at depth %2"),
                                                       Tr::tr("%1: back from depth %2"),
                                                       Tr::tr("%1: the end")};
    QString form = steps[static_cast<std::size_t>(stop.place.kind)];
    if (stop.prompt())
        form = Tr::tr("%1: a question at depth %2");
    if (stop.task == Task::Play || stop.task == Task::Compare)
        form = stop.task == Task::Play ? Tr::tr("%1: a game to try") : Tr::tr("%1: a comparison");
    return form.replace("%2", QString::number(stop.place.path.size())).arg(stop.puzzle->kind().title());
}

QString lostStopRemark() {
    return Tr::tr("The search no longer visits the place of this stop. The nearest step is shown instead.");
}

} // namespace huisu
