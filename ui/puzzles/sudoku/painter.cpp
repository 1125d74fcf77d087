#include "ui/puzzles/sudoku/sudoku.h"

#include "core/language/tr.h"
#include "core/puzzles/sudoku/story/phrases.h"
#include "ui/puzzles/sudoku/look.h"
#include "ui/widgets/drawing.h"

#include <QPainter>

namespace huisu::sudoku {

namespace {

QString describeContent(const GridPicture& picture, int cell) {
    const Position& position = picture.after;
    if (const int digit = position.digits[cell]; digit != 0) {
        const std::array forms{Tr::tr("%1, given"), Tr::tr("%1, entered"), Tr::tr("%1, deduced"),
                               Tr::tr("%1, found")};
        return forms[static_cast<std::size_t>(position.origins[cell])].arg(digit);
    }
    const QStringList marks = digitNames(position.marks[cell]);
    return marks.isEmpty() ? Tr::tr("blank") : Tr::tr("blank, candidates %1").arg(marks.join(u' '));
}

/// In a cell, since a bare digit before its meaning reads as a count.
void paintSample(QPainter& painter, const QRectF& box, Origin origin, const Theme& theme) {
    drawRounded(painter, box, 0, Qt::NoBrush, QPen(theme.muted, 1));
    paintDigit(painter, squareAt(box.center(), 25), 5, origin, theme);
}

Key frameKey(const std::function<QColor(const Theme&)>& colour, const QString& meaning) {
    return {meaning, [colour](QPainter& painter, const QRectF& box, const Theme& theme) {
                drawRounded(painter, box.adjusted(2, 2, -2, -2), 3, Qt::NoBrush, QPen(colour(theme), 2));
            }};
}

std::vector<Key> keysOf(const GridPicture& picture) {
    std::vector<Key> keys;
    const auto add = [&](bool shown, const Key& key) {
        if (shown)
            keys.push_back(key);
    };
    const auto hasAny = [](const auto& digits) { return std::ranges::any_of(digits, std::identity()); };
    for (const auto& [origin, meaning] : {std::pair(Origin::Given, Tr::tr("given")),
                                          {Origin::Guessed, Tr::tr("guessed")},
                                          {Origin::Deduced, Tr::tr("forced")},
                                          {Origin::Found, Tr::tr("found by the search")}}) {
        add(cellsWhere([&, wanted = origin](int cell) {
                return picture.after.digits[cell] != 0 && picture.after.origins[cell] == wanted;
            }).any(),
            {meaning, [wanted = origin](QPainter& painter, const QRectF& box, const Theme& theme) {
                 paintSample(painter, box, wanted, theme);
             }});
    }
    add(picture.fresh.any(),
        {Tr::tr("just forced"), [](QPainter& painter, const QRectF& box, const Theme& theme) {
             paintSample(painter, box, Origin::Deduced, theme);
             paintUnderline(painter, squareAt(box.center(), 25), theme);
         }});
    add(picture.upcoming.any(), frameKey(&Theme::text, Tr::tr("a cell whose digits have all been searched")));
    add(picture.chosen.any(), picture.takesBack ? frameKey(&Theme::backtrack, Tr::tr("being taken back"))
                                                : frameKey(&Theme::accent, Tr::tr("this step")));
    const CellSet dry = cellsWhere(std::bind_front(&GridPicture::runsDry, &picture));
    add(((picture.culprits & ~dry) | picture.region).any(),
        frameKey(&Theme::cut, Tr::tr("the cells in question")));
    add(dry.any(),
        {Tr::tr("runs out of digits"), [](QPainter& painter, const QRectF& box, const Theme& theme) {
             drawRounded(painter, box.adjusted(1, 1, -1, -1), 3, Qt::NoBrush, QPen(theme.cut, 1.5));
             drawLabel(painter, box, "?", pictureFont(12, QFont::Bold), theme.cut);
         }});
    add(picture.witnesses.any(), {Tr::tr("a digit that is in the way"), paintWitness});
    add(hasAny(picture.struck), {Tr::tr("has failed there, or cannot go there"),
                                 [](QPainter& painter, const QRectF& box, const Theme& theme) {
                                     paintStruck(painter, squareAt(box.center(), 15), 5, theme);
                                 }});
    add(picture.showsStakes, frameKey(stakeColour, Tr::tr("these cells decide which full grid wins")));
    add(hasAny(picture.after.marks), {Tr::tr("small: digits that fit")});
    add(picture.lit.any(), {Tr::tr("faded: no part of this reason")});
    return keys;
}

class GridPainter final : public Painter {
public:
    QSizeF size(const Picture& /*picture*/) const override { return kPictureSize; }

    void paint(QPainter& painter, const Picture& picture, double time, const Theme& theme) const override {
        const auto& shown = dynamic_cast<const GridPicture&>(picture);
        paintGrid(painter, shown, time, theme);
        paintScoreboard(painter, shown, time, theme);
    }

    std::vector<Key> keys(const Picture& picture) const override {
        return keysOf(dynamic_cast<const GridPicture&>(picture));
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
