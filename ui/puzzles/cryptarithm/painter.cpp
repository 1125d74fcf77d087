#include "ui/puzzles/cryptarithm/cryptarithm.h"

#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/text/spelling.h"
#include "ui/puzzles/cryptarithm/canvas.h"
#include "ui/widgets/drawing.h"

#include <QPainter>
#include <QStringList>

#include <ranges>

namespace huisu::cryptarithm {

namespace {

int cellsOfWord(const Sum& sum, const Layout& layout, int row) {
    return layout.shows(row) ? std::max(static_cast<int>(sum.word(row).size()), 1) : 0;
}

QString describePlace(const SumPicture& picture, const Place* place) {
    if (place == nullptr)
        return Tr::tr("empty");
    const QString name =
        place->kind == Place::Kind::Worm ? Tr::tr("worm-eaten") : placeText(*picture.sum, *place);
    const int digit = picture.after.filling.digitAt(*place);
    return digit == kNoDigit || place->kind == Place::Kind::Digit ? name
                                                                  : name + " = " + QString::number(digit);
}

QString describeCard(const SumPicture& picture, int letter) {
    const Place place{Place::Kind::Letter, letter};
    if (picture.after.filling.digitAt(place) != kNoDigit)
        return describePlace(picture, &place);
    QStringList digits;
    for (const int digit : picture.after.candidates[letter])
        digits << QString::number(digit);
    const QString name = letterText(*picture.sum, letter);
    return digits.isEmpty() ? Tr::tr("%1 has no digit left").arg(name)
                            : Tr::tr("%1 can be %2").arg(name, digits.join(", "));
}

Key tileKey(QColor Theme::* colour, const QString& meaning) {
    return {meaning, [colour](QPainter& painter, const QRectF& box, const Theme& theme) {
                drawRounded(painter, box.adjusted(2, 2, -2, -2), 4, theme.*colour);
            }};
}

/// A digit as a letter's card shows it, on a scrap of card.
Key cardKey(QColor Theme::* colour, double strength, const QString& meaning) {
    return {meaning, [=](QPainter& painter, const QRectF& box, const Theme& theme) {
                drawRounded(painter, box, 3, theme.sunken, QPen(theme.line, 1));
                drawLabel(painter, box, "4", pictureFont(13), faded(theme.*colour, strength));
                if (colour == &Theme::cut)
                    painter.drawLine(box.bottomLeft() + QPointF(3, -3), box.topRight() + QPointF(-3, 3));
            }};
}

std::vector<Key> keysOf(const SumPicture& picture) {
    std::vector<Key> keys;
    if (picture.struck.empty() && picture.choice.worms.empty() && picture.after.deducedWorms.empty())
        return keys;
    keys.push_back(tileKey(&Theme::accent, Tr::tr("guessed")));
    if (!picture.after.deducedLetters.isEmpty() || !picture.after.deducedWorms.empty())
        keys.push_back(tileKey(&Theme::solved, Tr::tr("forced")));
    if (picture.choice.tone == Marks::Tone::Focus &&
        (!picture.choice.letters.isEmpty() || !picture.choice.worms.empty())) {
        keys.push_back({Tr::tr("this step"), [](QPainter& painter, const QRectF& box, const Theme& theme) {
                            drawRounded(painter, box.adjusted(2, 2, -2, -2), 4, Qt::NoBrush,
                                        QPen(theme.accent, 2));
                        }});
    }
    if (picture.choice.tone == Marks::Tone::Undo)
        keys.push_back(tileKey(&Theme::backtrack, Tr::tr("being taken back")));
    if (picture.marks.tone == Marks::Tone::Fault)
        keys.push_back(tileKey(&Theme::cut, Tr::tr("where it fails")));
    if (!picture.after.soundColumns.isEmpty())
        keys.push_back(
            {Tr::tr("column adds up"), [](QPainter& painter, const QRectF& box, const Theme& theme) {
                 drawLabel(painter, box, "✓", pictureFont(14), theme.solved);
             }});
    if (std::ranges::any_of(std::views::iota(1, picture.sum->width()),
                            std::bind_front(&SumPicture::foreseesCarry, &picture))) {
        keys.push_back({Tr::tr("the carry that a right sum must have there"),
                        [](QPainter& painter, const QRectF& box, const Theme& theme) {
                            drawRounded(painter, box.adjusted(1, 1, -1, -1), 8, Qt::NoBrush,
                                        QPen(theme.muted, 1.2, Qt::DotLine));
                        }});
    }
    if (picture.struck.empty())
        return keys;
    keys.push_back(cardKey(&Theme::text, 1, Tr::tr("on a letter's card: still possible")));
    keys.push_back(cardKey(&Theme::muted, kFaintDigit, Tr::tr("not available")));
    if (!std::ranges::all_of(picture.struck, &SmallSet::isEmpty))
        keys.push_back(cardKey(&Theme::cut, 1, Tr::tr("failed, or ruled out")));
    return keys;
}

class SumPainter final : public Painter {
public:
    [[nodiscard]] QSizeF size(const Picture& picture) const override {
        return Layout(*of(picture).sum, of(picture).showsEmptyRows).size();
    }

    void paint(QPainter& painter, const Picture& picture, double time, const Theme& theme) const override {
        const Sum& sum = *of(picture).sum;
        const Canvas canvas{painter, of(picture), sum, Layout(sum, of(picture).showsEmptyRows), theme, time};
        paintSum(canvas);
        paintCards(canvas);
    }

    [[nodiscard]] std::vector<Cell> cells(const Picture& picture) const override {
        const Sum& sum = *of(picture).sum;
        const Layout layout(sum, of(picture).showsEmptyRows);
        std::vector<Cell> all;
        for (int row = 0; row < sum.wordCount(); ++row) {
            for (int column = cellsOfWord(sum, layout, row) - 1; column >= 0; --column) {
                all.push_back({layout.cell({row, column}),
                               Tr::tr("Word %1, column %2: %3")
                                   .arg(row + 1)
                                   .arg(column + 1)
                                   .arg(describePlace(of(picture), placeInColumn(sum.word(row), column)))});
            }
        }
        for (int letter = 0; letter < sum.letterCount(); ++letter)
            all.push_back({layout.card(letter), describeCard(of(picture), letter)});
        return all;
    }

    [[nodiscard]] std::vector<Key> keys(const Picture& picture) const override { return keysOf(of(picture)); }

    [[nodiscard]] double smallestScale() const override { return 0.3; }

private:
    static const SumPicture& of(const Picture& picture) { return dynamic_cast<const SumPicture&>(picture); }
};

} // namespace

const Painter& sumPainter() {
    static const SumPainter painter;
    return painter;
}

int cellIndex(const Sum& sum, const Layout& layout, Spot spot) {
    int end = 0;
    for (int row = 0; row <= spot.row; ++row)
        end += cellsOfWord(sum, layout, row);
    return end - 1 - spot.column;
}

} // namespace huisu::cryptarithm
