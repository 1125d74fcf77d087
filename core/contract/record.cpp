#include "core/contract/record.h"

#include <algorithm>

namespace huisu::judge {

Record::Record(const Values& start) : nodes_(1), values_(start), width_(start.size()) {}

int Record::enter(Choice choice, const Values& values, int line) {
    nodes_.push_back({.choice = choice,
                      .parent = current_,
                      .depth = nodes_[current_].depth + 1,
                      .line = line,
                      .function = nodes_[current_].function});
    values_.insert(values_.end(), values.begin(), values.end());
    return current_ = size() - 1;
}

void Record::leave(Exit exit, int line) {
    Node& node = nodes_[current_];
    node.end = size();
    node.exit = exit;
    node.exitLine = line;
    current_ = node.parent;
}

Values Record::valuesAt(int node) const {
    const auto first = values_.begin() + static_cast<std::ptrdiff_t>(node * width_);
    return {first, first + static_cast<std::ptrdiff_t>(width_)};
}

std::vector<int> Record::childrenOf(int node) const {
    std::vector<int> children;
    for (int child = node + 1; child < endOf(node); child = endOf(child))
        children.push_back(child);
    return children;
}

std::optional<int> Record::bestSolved() const {
    std::optional<int> best;
    for (int node = 0; node < size(); ++node) {
        const Verdict verdict = nodes_[node].verdict;
        if (verdict.kind == Verdict::Solved && (!best || verdict.score > nodes_[*best].verdict.score))
            best = node;
    }
    return best;
}

std::vector<int> Record::pathTo(int node) const {
    std::vector<int> path;
    for (; node >= 0; node = nodes_[node].parent)
        path.push_back(node);
    std::ranges::reverse(path);
    return path;
}

} // namespace huisu::judge
