#include "core/puzzles/sudoku/story/replay.h"

#include "core/language/tr.h"

namespace huisu::sudoku {

GridPicture givensPicture(const Grid& givens) {
    GridPicture picture = GridPicture::of(positionOf(givens, givens));
    picture.culprits = clashingCells(givens);
    return picture;
}

GridPicture answerPicture(const Grid& givens, const Grid& answer) {
    GridPicture picture = GridPicture::of(positionOf(givens, answer));
    picture.scoreboard.use = Scoreboard::Use::Answer;
    picture.triumphant = filledCount(answer) == kCells;
    return picture;
}

std::vector<Scene> ringByRing(const Grid& givens, const Grid& answer) {
    std::vector<Scene> scenes;
    Grid shown = givens;
    int total = 0;
    for (int ringWeight = 10; ringWeight >= 6; --ringWeight) {
        const Position before = positionOf(givens, shown);
        const CellSet ring = cellsWhere([&](int cell) { return weight(cell) == ringWeight; });
        int sum = 0;
        for (int cell = 0; cell < kCells; ++cell) {
            if (ring[cell]) {
                shown[cell] = answer[cell];
                sum += answer[cell];
            }
        }
        total += sum * ringWeight;
        GridPicture picture = answerPicture(givens, shown);
        picture.before = before;
        picture.chosen = picture.triumphant ? CellSet() : ring;
        const QString sentence = ring.count() == 1 ? Tr::tr("The centre: %1 × 10 = %2.").arg(sum).arg(total)
                                                   : Tr::tr("Ring %2: %1 × %2 = %3, making %4.")
                                                         .arg(sum)
                                                         .arg(ringWeight)
                                                         .arg(sum * ringWeight)
                                                         .arg(total);
        scenes.push_back({sentence, {picture.phase("fill", 2)}});
    }
    return scenes;
}

} // namespace huisu::sudoku
