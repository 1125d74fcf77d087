#include "core/explore/overview.h"

#include <algorithm>

namespace huisu {

namespace {

constexpr std::size_t kMostSpans = 2048;

Overview::Span joined(const Overview::Span& a, const Overview::Span& b) {
    return {std::min(a.shallowest, b.shallowest), std::max(a.deepest, b.deepest),
            a.holdsSolution || b.holdsSolution};
}

} // namespace

void Overview::add(const Step& step) {
    last_ = step;
    if (step.number >> shift_ == kMostSpans)
        halve();
    const int depth = step.kind == StepKind::Backtrack ? step.depth - 1 : step.depth;
    const Span span{depth, depth, step.kind == StepKind::Solution};
    if (step.number >> shift_ == spans_.size())
        spans_.push_back(span);
    else
        spans_.back() = joined(spans_.back(), span);
    if (step.record)
        records_.push_back({step.number, step.verdict.score});
}

void Overview::halve() {
    for (std::size_t i = 0; i < kMostSpans / 2; ++i)
        spans_[i] = joined(spans_[2 * i], spans_[2 * i + 1]);
    spans_.resize(kMostSpans / 2);
    ++shift_;
}

} // namespace huisu
