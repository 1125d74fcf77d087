#include "ui/puzzles/sudoku/sudoku.h"

#include "core/language/tr.h"
#include "core/puzzles/sudoku/story/phrases.h"
#include "ui/puzzles/sudoku/look.h"

namespace huisu::sudoku {

namespace {

QString describeContent(const GridPicture& picture, int cell) {
    const Position& position = picture.after;
    if (const int digit = position.digits[cell]; digit != 0) {
        const std::array forms{Tr::tr("%1, given"), Tr::tr("%1, entered"), Tr::tr("%1, deduced")};
        return forms[static_cast<std::size_t>(position.origins[cell])].arg(digit);
    }
    QStringList marks;
    for (int digit = 1; digit <= kSide; ++digit) {
        if ((position.marks[cell] & only(digit)) != 0)
            marks << QString::number(digit);
    }
    return marks.isEmpty() ? Tr::tr("blank") : Tr::tr("blank, candidates %1").arg(marks.join(u' '));
}

class GridPainter final : public Painter {
public:
    QSizeF size(const Picture& /*picture*/) const override { return kPictureSize; }

    void paint(QPainter& painter, const Picture& picture, double time, const Theme& theme) const override {
        const auto& shown = dynamic_cast<const GridPicture&>(picture);
        paintGrid(painter, shown, time, theme);
        paintScoreboard(painter, shown, time, theme);
    }

    std::vector<Cell> cells(const Picture& picture) const override {
        const auto& shown = dynamic_cast<const GridPicture&>(picture);
        std::vector<Cell> described;
        for (int cell = 0; cell < kCells; ++cell) {
            const QString form =
                shown.culprits[cell] ? Tr::tr("%1, weight %2: %3, in conflict") : Tr::tr("%1, weight %2: %3");
            described.push_back(
                {cellBox(cell),
                 form.arg(cellName(cell)).arg(weight(cell)).arg(describeContent(shown, cell))});
        }
        return described;
    }
};

} // namespace

const Painter& gridPainter() {
    static const GridPainter instance;
    return instance;
}

} // namespace huisu::sudoku
