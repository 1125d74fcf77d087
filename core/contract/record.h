#pragma once

#include "core/contract/scene.h"
#include "core/search/step.h"

#include <optional>

namespace huisu::judge {

/// A position as a user's program holds it: a small number for each cell or letter.
using Values = std::vector<std::int8_t>;
inline constexpr std::int8_t kNoValue = -1;

/// Where a program's search leaves the rules, or loses the solution.
struct Departure {
    QString kind; ///< never translated
    int node = 0;
    Scene scene;
    bool atExit = false; ///< it shows as the node is left, and not as it is entered
};

/// The tree of a program's search. Nodes are numbered in the order in which they were entered, from the root.
class Record {
public:
    static constexpr int kMostNodes = 300'000;

    enum class Exit : std::uint8_t {
        Never,     ///< the program or the record ended first
        Returned,  ///< by a return statement
        RanOut,    ///< at the end of its function
        TakenBack, ///< with no call of its own
    };

    struct Node {
        Choice choice{};
        Verdict verdict; ///< solved or open
        int parent = -1;
        int depth = 0;
        int end = 0;  ///< the first node after its subtree
        int line = 0; ///< of its call, or else near that which made it
        int exitLine = 0;
        Exit exit = Exit::Never;
        bool isCalled = false;
        std::uint8_t function = 0;
    };

    struct Leftover {
        int node = 0;
        Values memory;
    };

    explicit Record(const Values& start);

    /// Adds a child to the current node, and makes that the current one.
    int enter(Choice choice, const Values& values, int line);
    void leave(Exit exit, int line);
    [[nodiscard]] int current() const { return current_; }
    [[nodiscard]] bool isFull() const { return size() >= kMostNodes; }

    [[nodiscard]] int size() const { return static_cast<int>(nodes_.size()); }
    [[nodiscard]] Node& operator[](int node) { return nodes_[node]; }
    [[nodiscard]] const Node& operator[](int node) const { return nodes_[node]; }
    [[nodiscard]] Values valuesAt(int node) const;
    [[nodiscard]] int endOf(int node) const { return nodes_[node].end > 0 ? nodes_[node].end : size(); }
    [[nodiscard]] bool isLeaf(int node) const { return endOf(node) == node + 1; }
    [[nodiscard]] std::vector<int> childrenOf(int node) const;
    /// From the root to the node.
    [[nodiscard]] std::vector<int> pathTo(int node) const;

    /// The first solution with the highest score.
    [[nodiscard]] std::optional<int> bestSolved() const;

    /// The first node at which the search breaks the rules.
    std::optional<Departure> breach;
    /// Places where the program's memory was not what its choices give. Some right programs leave
    /// old values lying about, so these are no breaches by themselves.
    std::vector<Leftover> leftovers;
    // How well this reading of the program's memory makes sense.
    int understood = 0;
    int puzzling = 0;

private:
    std::vector<Node> nodes_;
    Values values_;
    std::size_t width_;
    int current_ = 0;
};

} // namespace huisu::judge
