#pragma once

#include <span>
#include <vector>

namespace huisu::cryptarithm {

/// The least value of a sum of squares over real variables, as more and more of the variables are pinned:
///
///     Σ (variable - mean)² / variance  +  Σ (error of an equation)² / tolerance
///
/// It is kept as a Gaussian: means and covariances, conditioned on each equation and then on each pinned
/// variable.
class LeastSquares {
public:
    struct Variable {
        double mean = 0;
        double variance = 0;
    };

    struct Term {
        int variable = 0;
        double weight = 0;
    };

    /// The best value of a variable, as a function of those pinned before it.
    struct Estimate {
        int variable = 0;
        double variance = 0; ///< Any other value adds its squared distance from the best one, over this.
        double offset = 0;
        std::vector<double> slopes; ///< One for each earlier variable, in the order of pinning.
    };

    explicit LeastSquares(std::vector<Variable> variables);

    /// Adds the equation Σ terms = total, and returns by how much that raises the least value.
    /// All equations come before the first pin.
    double addEquation(std::span<const Term> terms, double total);

    /// Pins the free variable of least variance or, where even that one is loose, the one that tells most
    /// about the others for the values that it can take.
    [[nodiscard]] Estimate pinNext();
    /// Of the free variables whose variance is below a limit.
    [[nodiscard]] std::vector<Estimate> estimatesTighterThan(double variance) const;

private:
    [[nodiscard]] int tightest();
    [[nodiscard]] int mostTelling();
    [[nodiscard]] std::span<double> row(int index);
    void swapPositions(int first, int second);

    std::vector<Variable> priors_;
    int size_ = 0;
    int pinned_ = 0;
    std::vector<int> variableAt_; ///< Pinned variables are moved to the front.
    std::vector<double> means_;
    /// The row of a free variable holds its slopes on the pinned ones, then its covariances with the free
    /// ones.
    std::vector<double> matrix_;
};

} // namespace huisu::cryptarithm
