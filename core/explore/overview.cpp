#include "core/explore/overview.h"

#include <algorithm>

namespace huisu {

namespace {

constexpr std::size_t kMostSpans = 2048;

} // namespace

Overview::Span& Overview::Span::operator+=(const Span& later) {
    steps += later.steps;
    nodes += later.nodes;
    depthSum += later.depthSum;
    shallowest = std::min(shallowest, later.shallowest);
    deepest = std::max(deepest, later.deepest);
    holdsSolution = holdsSolution || later.holdsSolution;
    return *this;
}

void Overview::add(const Step& step) {
    last_ = step;
    if (step.number >> shift_ == kMostSpans)
        halve();
    const int depth = step.kind == StepKind::Backtrack ? step.depth - 1 : step.depth;
    const Span span{1,     static_cast<std::uint64_t>(depth), depth,
                    depth, step.kind == StepKind::Solution,   step.kind <= StepKind::Try ? 1U : 0U};
    deepest_ = std::max(deepest_, depth);
    if (step.number >> shift_ == spans_.size())
        spans_.push_back(span);
    else
        spans_.back() += span;
    if (step.record)
        records_.push_back({step.number, step.verdict.score});
}

void Overview::halve() {
    for (std::size_t i = 0; i < kMostSpans / 2; ++i)
        spans_[i] = Span(spans_[2 * i]) += spans_[2 * i + 1];
    spans_.resize(kMostSpans / 2);
    ++shift_;
}

} // namespace huisu
