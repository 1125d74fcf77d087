#pragma once

#include "core/search/step.h"

namespace huisu {

/// The whole of a search so far, in bounded memory: what the timeline and the icicle plot.
class Overview {
public:
    /// A run of stepsPerSpan() steps, or of fewer at the end.
    struct Span {
        std::uint64_t steps = 0;
        std::uint64_t depthSum = 0;
        int shallowest = std::numeric_limits<int>::max();
        int deepest = 0;
        bool holdsSolution = false;
        std::uint64_t nodes = 0; ///< entered in it

        Span& operator+=(const Span& later);
    };
    /// A solution that beat all before it.
    struct Record {
        StepNumber step = 0;
        int score = 0;
    };

    /// Takes the steps in order, from the first.
    void add(const Step& step);

    [[nodiscard]] const std::vector<Span>& spans() const { return spans_; }
    [[nodiscard]] StepNumber stepsPerSpan() const { return StepNumber{1} << shift_; }
    [[nodiscard]] const std::vector<Record>& records() const { return records_; }
    [[nodiscard]] StepNumber lastStep() const { return last_.number; }
    [[nodiscard]] int deepest() const { return deepest_; }
    [[nodiscard]] bool isComplete() const { return last_.kind == StepKind::End; }

private:
    void halve();

    std::vector<Span> spans_;
    std::vector<Record> records_;
    Step last_;
    int shift_ = 0;
    int deepest_ = 0;
};

} // namespace huisu
