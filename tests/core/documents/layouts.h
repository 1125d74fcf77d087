#pragma once

#include "core/search/random.h"

#include <QStringList>

// Random puzzles, written as people write them. Nothing here uses the product's readers or writers.
namespace huisu::test {

struct Written {
    QString kind;
    QString layout; ///< its name
    QStringList lines;
    QString meant; ///< in contest form
};

/// `width` is that of the board.
Written writtenBoard(Random& random, int width);
Written writtenSum(Random& random);
Written writtenGrid(Random& random);

template <class Item>
Item oneOf(Random& random, std::initializer_list<Item> items) {
    return items.begin()[random.below(static_cast<int>(items.size()))];
}

} // namespace huisu::test
