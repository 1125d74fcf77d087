#include "core/puzzles/cryptarithm/search/least_squares.h"

#include <algorithm>
#include <numeric>

namespace huisu::cryptarithm {

namespace {

/// An equation's tolerance, as a part of the variance that its left side has to begin with.
constexpr double kRelativeTolerance = 1e-7;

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

LeastSquares::Estimate LeastSquares::pinTightest() {
    int tightest = pinned_;
    for (int index = pinned_ + 1; index < size_; ++index) {
        if (row(index)[index] < row(tightest)[tightest])
            tightest = index;
    }
    const int pivot = pinned_++;
    swapPositions(pivot, tightest);

    const std::span<const double> pivotRow = row(pivot);
    for (int index = pinned_; index < size_; ++index) {
        const double slope = row(index)[pivot] / pivotRow[pivot];
        addMultiple(row(index), -slope, pivotRow);
        row(index)[pivot] = slope;
        means_[index] -= slope * means_[pivot];
    }
    return {variableAt_[pivot], pivotRow[pivot], means_[pivot], {pivotRow.begin(), pivotRow.begin() + pivot}};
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
