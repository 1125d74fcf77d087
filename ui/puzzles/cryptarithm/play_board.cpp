#include "ui/puzzles/cryptarithm/play_board.h"

#include "core/puzzles/cryptarithm/text/spelling.h"
#include "ui/puzzles/cryptarithm/cryptarithm.h"
#include "ui/widgets/drawing.h"

#include <QKeyEvent>

namespace huisu::cryptarithm {

namespace {

/// From the top right.
std::vector<Spot> spotsOf(const Sum& sum, Place wanted) {
    std::vector<Spot> spots;
    for (int row = 0; row < sum.wordCount(); ++row) {
        for (int column = 0; column < std::ssize(sum.word(row)); ++column) {
            if (*placeInColumn(sum.word(row), column) == wanted)
                spots.push_back({row, column});
        }
    }
    return spots;
}

} // namespace

SumPlayBoard::SumPlayBoard(QWidget* parent) : PlayBoard(parent) {
    setPainter(sumPainter());
}

void SumPlayBoard::setGame(const GamePtr& game) {
    const auto previous = std::exchange(game_, std::dynamic_pointer_cast<const SumGame>(game));
    if (game_ && (!previous || previous->sum() != game_->sum()))
        moveCursor({});
}

void SumPlayBoard::followHint(const Picture& hint) {
    const Marks& marks = dynamic_cast<const SumPicture&>(hint).marks;
    if (marks.letters.isSingle())
        pickLetter(marks.letters.lowest());
    else if (marks.worms.size() == 1)
        moveCursor(spotsOf(game_->sum(), {Place::Kind::Worm, marks.worms.front()}).front());
}

void SumPlayBoard::moveCursor(Spot spot) {
    const Sum& sum = game_->sum();
    const int direction = spot.row < cursor_.row ? -1 : 1;
    cursor_.row = std::clamp(spot.row, 0, sum.wordCount() - 1);
    while (sum.word(cursor_.row).empty())
        cursor_.row += direction;
    const Word& word = sum.word(cursor_.row);
    cursor_.column = std::clamp(spot.column, 0, static_cast<int>(word.size()) - 1);
    picked_ = *placeInColumn(word, cursor_.column);
    firstFigure_ = 0;
    setCurrentCell(cellIndex(sum, Layout(sum), cursor_));
    update();
}

void SumPlayBoard::pickLetter(int letter) {
    const Place place{Place::Kind::Letter, letter};
    const std::vector<Spot> spots = spotsOf(game_->sum(), place);
    moveCursor(spots.empty() || place == picked_ ? cursor_ : spots.front());
    picked_ = place;
}

void SumPlayBoard::write(int digit) {
    if (const GamePtr next = game_->write(picked_, digit))
        emit moved(next);
}

bool SumPlayBoard::type(const QString& text) {
    const std::u32string typed = text.normalized(QString::NormalizationForm_KC).toStdU32String();
    if (typed.size() != 1)
        return false;
    if (const std::size_t letter = game_->sum().letters.find(symbolFor(typed[0]).value_or(0));
        letter != std::u32string::npos) {
        pickLetter(static_cast<int>(letter));
        return true;
    }
    if (typed[0] < U'0' || typed[0] > U'9')
        return false;
    const auto figure = static_cast<int>(typed[0] - U'0');
    const int joined = 10 * firstFigure_ + figure;
    const int digit = joined < game_->sum().base ? joined : figure;
    firstFigure_ = digit < 10 ? digit : 0;
    write(digit);
    return true;
}

void SumPlayBoard::keyPressEvent(QKeyEvent* event) {
    if (!game_)
        return;
    switch (event->key()) {
    case Qt::Key_Left: moveCursor({cursor_.row, cursor_.column + 1}); break;
    case Qt::Key_Right: moveCursor({cursor_.row, cursor_.column - 1}); break;
    case Qt::Key_Up: moveCursor({cursor_.row - 1, cursor_.column}); break;
    case Qt::Key_Down: moveCursor({cursor_.row + 1, cursor_.column}); break;
    case Qt::Key_Backspace:
    case Qt::Key_Delete:
        firstFigure_ = 0;
        write(kNoDigit);
        break;
    default:
        if (!type(event->text()))
            PlayBoard::keyPressEvent(event);
    }
}

/// A click on a card picks its letter. A click on one of its digits writes that, or erases it again.
bool SumPlayBoard::clickCard(const Layout& layout, const QPointF& point) {
    const Sum& sum = game_->sum();
    for (int letter = 0; letter < sum.letterCount(); ++letter) {
        if (!layout.card(letter).contains(point))
            continue;
        pickLetter(letter);
        for (int digit = 0; digit < sum.base; ++digit) {
            if (layout.candidate(letter, digit).contains(point)) {
                write(digit == game_->filling().letters[letter] ? kNoDigit : digit);
                break;
            }
        }
        return true;
    }
    return false;
}

void SumPlayBoard::mousePressEvent(QMouseEvent* event) {
    if (!game_)
        return;
    const Layout layout(game_->sum());
    const QPointF point = toPicture(event->position());
    const int row = layout.rowNear(point);
    if (clickCard(layout, point) || !layout.row(row).contains(point))
        return;
    moveCursor({row, static_cast<int>((layout.row(row).right() - point.x()) / Layout::kCell)});
    if (event->button() == Qt::RightButton)
        write(kNoDigit);
}

void SumPlayBoard::paintOverlay(QPainter& painter, const Theme& theme) {
    if (!game_ || game_->standing() == Game::Standing::Won)
        return;
    const Layout layout(game_->sum());
    const QColor colour = faded(theme.text, hasFocus() ? 0.9 : 0.4);
    const auto frame = [&](const QRectF& box, double width) {
        drawRounded(painter, box, 11, Qt::NoBrush, QPen(colour, width));
    };
    for (const Spot spot :
         picked_.kind == Place::Kind::Digit ? std::vector{cursor_} : spotsOf(game_->sum(), picked_))
        frame(layout.cell(spot).adjusted(1, 1, -1, -1), spot == cursor_ ? 3 : 1.2);
    if (picked_.kind == Place::Kind::Letter)
        frame(layout.card(picked_.value).adjusted(-2, -2, 2, 2), 2);
}

} // namespace huisu::cryptarithm

#include "moc_play_board.cpp"
