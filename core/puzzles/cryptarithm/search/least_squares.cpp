#include "core/puzzles/cryptarithm/search/least_squares.h"

#include <algorithm>
#include <cstddef>
#include <limits>
#include <numeric>

namespace huisu::cryptarithm {

namespace {

/// An equation's tolerance, as a part of the variance that its left side has to begin with.
constexpr double kRelativeTolerance = 1e-7;
/// A variable with more can take several whole values, so pinning it is a guess.
constexpr double kLooseVariance = 3;

void addMultiple(std::span<double> target, double factor, std::span<const double> source) {
    if (factor == 0)
        return;
    for (std::size_t index = 0; index < target.size(); ++index)
        target[index] += factor * source[index];
}

} // namespace

LeastSquares::LeastSquares(std::vector<Variable> variables)
    : priors_(std::move(variables)),
      size_(static_cast<int>(priors_.size())),
      variableAt_(priors_.size()),
      means_(priors_.size()),
      matrix_(priors_.size() * priors_.size()) {
    std::iota(variableAt_.begin(), variableAt_.end(), 0);
    for (int index = 0; index < size_; ++index) {
        means_[index] = priors_[index].mean;
        row(index)[index] = priors_[index].variance;
    }
}

double LeastSquares::addEquation(std::span<const Term> terms, double total) {
    if (terms.empty())
        return 0;
    std::vector<double> covariances(priors_.size());
    double error = total;
    for (const Term& term : terms) {
        addMultiple(covariances, term.weight, row(term.variable));
        error -= term.weight * means_[term.variable];
    }
    double variance = 0;
    for (const Term& term : terms) {
        const double tolerance = kRelativeTolerance * term.weight * priors_[term.variable].variance;
        variance += term.weight * (covariances[term.variable] + tolerance);
    }
    addMultiple(means_, error / variance, covariances);
    for (int index = 0; index < size_; ++index)
        addMultiple(row(index), -covariances[index] / variance, covariances);
    return error * error / variance;
}

LeastSquares::Estimate LeastSquares::pinNext() {
    int chosen = tightest();
    if (row(chosen)[chosen] > kLooseVariance)
        chosen = mostTelling();
    const int pivot = pinned_++;
    swapPositions(pivot, chosen);

    const std::span<const double> pivotRow = row(pivot);
    for (int index = pinned_; index < size_; ++index) {
        const double slope = row(index)[pivot] / pivotRow[pivot];
        addMultiple(row(index), -slope, pivotRow);
        row(index)[pivot] = slope;
        means_[index] -= slope * means_[pivot];
    }
    return {variableAt_[pivot], pivotRow[pivot], means_[pivot], {pivotRow.begin(), pivotRow.begin() + pivot}};
}

std::vector<LeastSquares::Estimate> LeastSquares::estimatesTighterThan(double variance) const {
    std::vector<Estimate> estimates;
    for (int index = pinned_; index < size_; ++index) {
        const auto entries = matrix_.begin() + std::ptrdiff_t{index} * size_;
        if (entries[index] < variance)
            estimates.push_back(
                {variableAt_[index], entries[index], means_[index], {entries, entries + pinned_}});
    }
    return estimates;
}

int LeastSquares::tightest() {
    int best = pinned_;
    for (int index = pinned_ + 1; index < size_; ++index) {
        if (row(index)[index] < row(best)[best])
            best = index;
    }
    return best;
}

/// A variable costs the square of its variance, times the share of its own variance that each of the others
/// would keep.
int LeastSquares::mostTelling() {
    // To fix a variable outright is worth no more than to narrow it this much.
    constexpr double kLeastShare = 0.03;
    int best = pinned_;
    double leastCost = std::numeric_limits<double>::infinity();
    for (int index = pinned_; index < size_; ++index) {
        const std::span<const double> covariances = row(index);
        const double variance = covariances[index];
        double cost = variance * variance;
        for (int other = pinned_; other < size_; ++other) {
            const double explained = covariances[other] * covariances[other] / (variance * row(other)[other]);
            cost *= std::max(1 - explained, kLeastShare);
        }
        if (cost < leastCost) {
            leastCost = cost;
            best = index;
        }
    }
    return best;
}

std::span<double> LeastSquares::row(int index) {
    return std::span(matrix_).subspan(index * priors_.size(), priors_.size());
}

void LeastSquares::swapPositions(int first, int second) {
    if (first == second)
        return;
    std::swap(variableAt_[first], variableAt_[second]);
    std::swap(means_[first], means_[second]);
    std::ranges::swap_ranges(row(first), row(second));
    for (int index = first; index < size_; ++index)
        std::swap(row(index)[first], row(index)[second]);
}

} // namespace huisu::cryptarithm
