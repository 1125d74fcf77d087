#include "ui/export/request.h"

#include "core/contract/puzzle.h"
#include "core/language/tr.h"

#include <cmath>

namespace huisu {

QString ExportRequest::heading() const {
    constexpr std::size_t kLongest = 160;
    std::u32string letters = title.simplified().toStdU32String();
    // XML has no way to write these.
    std::erase_if(letters, [](char32_t letter) {
        return QChar::category(letter) == QChar::Other_Control || QChar::isNonCharacter(letter);
    });
    if (letters.size() > kLongest)
        letters.replace(kLongest, std::u32string::npos, U"…");
    return letters.empty() ? puzzle->kind().title() : QString::fromStdU32String(letters);
}

bool ExportRequest::needsVerdict() const {
    return report->outcome.status != Status::Solved || report->settings.counting;
}

const Solution* ExportRequest::solution() const {
    return report && report->outcome.solution ? &*report->outcome.solution : nullptr;
}

ExportRequest requestFor(const ExportSubject& subject) {
    ExportRequest request{subject.puzzle, subject.title, subject.settings, subject.lesson};
    if (subject.outcome)
        request.report = Report{subject.puzzle, {subject.settings.techniques}, *subject.outcome};
    return request;
}

Report fastReport(const ExportRequest& request, const Stop* stop) {
    const Settings settings{.techniques = request.puzzle->kind().techniquesOf(Strategy::Fast),
                            .memoryCap = request.settings.memoryCap};
    return {request.puzzle, settings, request.puzzle->solve(settings, {.stop = stop})};
}

Progress Progress::inPercent(const Stop& stop, std::function<void(int)> showPercent) {
    // The stages hold copies of this function.
    return {&stop, [tell = std::move(showPercent), shown = std::make_shared<int>(-1)](double share) {
                if (const auto percent = static_cast<int>(100 * share);
                    std::exchange(*shown, percent) != percent)
                    tell(percent);
            }};
}

bool Progress::goesOn(double share) const {
    if (show)
        show(share);
    return stop == nullptr || !stop->requested();
}

Progress Progress::stage(double from, double to) const {
    if (!show)
        return *this;
    return {stop, [whole = show, from, to](double share) { whole(std::lerp(from, to, share)); }};
}

tl::unexpected<Diagnostic> cancelled() {
    return failure(Tr::tr("the export was cancelled, and nothing was written"));
}

} // namespace huisu
