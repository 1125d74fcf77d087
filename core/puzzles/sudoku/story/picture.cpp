#include "core/puzzles/sudoku/story/picture.h"

namespace huisu::sudoku {

GridPicture GridPicture::of(const Position& position) {
    GridPicture picture;
    picture.before = picture.after = position;
    return picture;
}

Phase GridPicture::phase(const QString& name, double length) const {
    return {name, std::make_shared<GridPicture>(*this), length};
}

Scene GridPicture::still(const QString& sentence) const {
    return Scene::still(std::make_shared<GridPicture>(*this), sentence);
}

Position positionOf(const Grid& givens, const Grid& digits) {
    Position position{.digits = digits};
    for (int cell = 0; cell < kCells; ++cell)
        position.origins[cell] = givens[cell] != 0 ? Origin::Given : Origin::Guessed;
    return position;
}

} // namespace huisu::sudoku
