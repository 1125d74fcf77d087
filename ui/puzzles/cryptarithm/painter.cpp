#include "ui/puzzles/cryptarithm/cryptarithm.h"

#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/text/spelling.h"
#include "ui/puzzles/cryptarithm/canvas.h"

#include <QStringList>

namespace huisu::cryptarithm {

namespace {

int cellsOfWord(const Word& word) {
    return std::max(static_cast<int>(word.size()), 1);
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

class SumPainter final : public Painter {
public:
    [[nodiscard]] QSizeF size(const Picture& picture) const override {
        return Layout(*of(picture).sum).size();
    }

    void paint(QPainter& painter, const Picture& picture, double time, const Theme& theme) const override {
        const Sum& sum = *of(picture).sum;
        const Canvas canvas{painter, of(picture), sum, Layout(sum), theme, time};
        paintSum(canvas);
        paintCards(canvas);
    }

    [[nodiscard]] std::vector<Cell> cells(const Picture& picture) const override {
        const Sum& sum = *of(picture).sum;
        const Layout layout(sum);
        std::vector<Cell> all;
        for (int row = 0; row < sum.wordCount(); ++row) {
            for (int column = cellsOfWord(sum.word(row)) - 1; column >= 0; --column) {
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

    [[nodiscard]] double smallestScale() const override { return 0.3; }

private:
    static const SumPicture& of(const Picture& picture) { return dynamic_cast<const SumPicture&>(picture); }
};

} // namespace

const Painter& sumPainter() {
    static const SumPainter painter;
    return painter;
}

int cellIndex(const Sum& sum, Spot spot) {
    int end = 0;
    for (int row = 0; row <= spot.row; ++row)
        end += cellsOfWord(sum.word(row));
    return end - 1 - spot.column;
}

} // namespace huisu::cryptarithm
