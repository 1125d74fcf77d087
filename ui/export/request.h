#pragma once

#include "core/contract/report.h"
#include "ui/export/export.h"
#include "ui/widgets/theme.h"

namespace huisu {

/// Everything that decides what an export holds. A copy goes to the worker thread.
struct ExportRequest {
    PuzzlePtr puzzle;
    QString title;
    Settings settings; ///< of the search whose steps or tree are exported
    Lesson lesson;
    std::optional<Report> report; ///< the formats of the solution need it
    StepNumber firstStep = 0;
    std::uint64_t cap = 0; ///< on steps or nodes
    Theme theme = Theme::light();
    /// Once it is requested, sheets and pages leave out the rest of their pictures and steps.
    const Stop* stop = nullptr;

    /// The title as one printable line, or else the name of the kind of puzzle.
    [[nodiscard]] QString heading() const;
    [[nodiscard]] bool isAbandoned() const { return stop != nullptr && stop->requested(); }
    /// Whether the verdict says more than a picture of the solution does.
    [[nodiscard]] bool needsVerdict() const;
    /// Null where the report has none.
    [[nodiscard]] const Solution* solution() const;
};

ExportRequest requestFor(const ExportSubject& subject);
/// Solves with the fast techniques, under the request's memory cap.
Report fastReport(const ExportRequest& request, const Stop* stop);

/// How a long export tells how far it is, and learns that it is no longer wanted.
struct Progress {
    const Stop* stop = nullptr;
    std::function<void(double)> show; ///< given the share done, from 0 to 1

    /// Calls `showPercent` only when the whole number changes.
    static Progress inPercent(const Stop& stop, std::function<void(int)> showPercent);

    [[nodiscard]] bool goesOn(double share) const;
    /// For a stage that takes from `from` to `to` of the whole.
    [[nodiscard]] Progress stage(double from, double to) const;
};

tl::unexpected<Diagnostic> cancelled();

/// What a finished export has to tell.
struct Exported {
    QString remark; ///< that the cap was reached, if it was
};

} // namespace huisu
