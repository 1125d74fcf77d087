#include "core/puzzles/mayan/text/reader.h"

#include "core/language/tr.h"
#include "core/puzzles/mayan/mayan.h"
#include "core/puzzles/mayan/rules/physics.h"
#include "core/puzzles/mayan/text/sections.h"
#include "core/puzzles/mayan/text/writer.h"

#include <algorithm>
#include <map>

namespace huisu::mayan {

namespace {

constexpr int kMovesOfBarePicture = 5;

/// A digit is its own colour, and a to f among digits are 10 to 15. Other letters take the free colours in
/// alphabetical order.
Result<std::map<QChar, Colour>> coloursOfPicture(const Section& section) {
    std::map<QChar, const Token*> marks;
    for (const Section::Row& row : section.rows) {
        for (const Token& cell : row) {
            const QChar mark = cell.text[0].toLower();
            if (!isEmptyCell(mark) && (!mark.isLetterOrNumber() || mark.unicode() >= 0x80))
                return failure(cell.at(Tr::tr("%1 is no digit, letter or dot").arg(cell.quoted())));
            if (!isEmptyCell(mark))
                marks.emplace(mark, &cell);
        }
    }
    const bool hasDigits = !marks.empty() && marks.begin()->first.isDigit();
    std::map<QChar, Colour> colours;
    Cells taken = only(0);
    for (const auto& [mark, cell] : marks) {
        const Colour colour = hasDigits && mark <= u'f' ? QString(mark).toInt(nullptr, 16) : firstOf(~taken);
        if (colour > kMaxColour)
            return failure(cell->at(Tr::tr("the picture has more than %1 colours").arg(kMaxColour)));
        colours[mark] = colour;
        taken |= only(colour);
    }
    return colours;
}

/// Reads one section under the rules that the options give.
class LevelReader {
public:
    LevelReader(Section section, const Level& rules, const Options& options)
        : level_(rules), section_(std::move(section)), start_(section_.firstToken()), options_(options) {}

    Entry read() {
        Result<PuzzlePtr> puzzle =
            readMoves()
                .and_then([&] { return section_.isPicture ? readPicture() : readColumns(); })
                .and_then([&]() -> Result<PuzzlePtr> {
                    if (level_.board.isEmpty())
                        return failure(start_.at(Tr::tr("the board has no blocks")));
                    return makePuzzle(level_);
                });
        return {std::move(puzzle), start_.line, section_.title, warnings_};
    }

private:
    Result<void> readMoves() {
        if (!section_.moves && !section_.isPicture) {
            Section::Row& line = section_.rows.front();
            if (std::ranges::count_if(line, endsColumn) < Size::kMinSide)
                return failure(
                    start_.at(Tr::tr("the number of moves must come first, on a line of its own")));
            section_.moves = line.front();
            line.erase(line.begin());
        }
        if (options_.contains("moves"))
            return {};
        if (!section_.moves) {
            level_.moves = kMovesOfBarePicture;
            level_.fewest = true;
            warnings_.push_back(
                start_.at(Tr::tr("the picture gives no number of moves, so the fewest are sought, up to %1")
                              .arg(level_.moves)));
            return {};
        }
        level_.moves = section_.moves->number().value_or(0);
        if (level_.moves >= 1 && level_.moves <= Level::kMaxMoves)
            return {};
        return failure(start_.at(Tr::tr("the number of moves must be from 1 to %1, not %2")
                                     .arg(QString::number(Level::kMaxMoves), start_.quoted())));
    }

    Result<void> readColumns() {
        Token last = start_;
        for (const Section::Row& line : section_.rows) {
            for (const Token& token : line) {
                if (const Result<void> taken = takeNumber(token); !taken)
                    return taken;
            }
            last = line.back();
            if (y_ > 0)
                return failure(last.at(Tr::tr("column %1 must end with 0").arg(x_)));
        }
        if (x_ == level_.size.width)
            return {};
        return failure(
            last.at(Tr::tr("the puzzle ends after %1 of its %2 columns").arg(x_).arg(level_.size.width)));
    }

    Result<void> takeNumber(const Token& token) {
        const Colour colour = token.number().value_or(-1);
        if (x_ == level_.size.width) {
            return failure(token.at(
                Tr::tr("there are more than %1 columns; a wider board needs its size set (--size)").arg(x_)));
        }
        if (colour < 0 || colour > kMaxColour) {
            return failure(token.at(Tr::tr("a colour is a number from 1 to %1, not %2")
                                        .arg(QString::number(kMaxColour), token.quoted())));
        }
        if (colour == 0) {
            ++x_;
            y_ = 0;
            return {};
        }
        if (y_ == level_.size.height) {
            return failure(token.at(
                Tr::tr("column %1 has more than %2 blocks; a taller board needs its size set (--size)")
                    .arg(x_)
                    .arg(y_)));
        }
        level_.board.set(level_.size.cell(x_, y_++), colour);
        return {};
    }

    /// Without --size, a picture has its own width, and the usual height if that is enough.
    Result<void> measurePicture() {
        const auto width = static_cast<int>(section_.rows.front().size());
        const auto height = static_cast<int>(section_.rows.size());
        for (const Section::Row& row : section_.rows) {
            if (std::ssize(row) != width)
                return failure(row.front().at(
                    Tr::tr("this row has %1 cells, but the first has %2").arg(row.size()).arg(width)));
        }
        const Token& corner = section_.rows.front().front();
        if (options_.contains("size")) {
            if (width == level_.size.width && height <= level_.size.height)
                return {};
            return failure(corner.at(Tr::tr("a picture of %1 does not fit a board of %2")
                                         .arg(sizeText({width, height}), sizeText(level_.size))));
        }
        level_.size = {width, std::max(height, std::min(level_.size.height, Size::kMaxCells / width))};
        if (level_.size.isValid())
            return {};
        return failure(
            corner.at(Tr::tr("a picture of %1 is too large: a board has sides of at most 10, and 64 cells")
                          .arg(sizeText({width, height}))));
    }

    Result<void> readPicture() {
        const auto colours = measurePicture().and_then([&] { return coloursOfPicture(section_); });
        if (!colours)
            return failure(colours.error());
        const Geometry geometry(level_.size);
        const auto tokenAt = [&](int cell) {
            return section_.rows[section_.rows.size() - 1 - geometry.rowOf(cell)][geometry.columnOf(cell)];
        };
        for (int cell = 0; cell < geometry.width * geometry.height; ++cell) {
            if (geometry.rowOf(cell) < std::ssize(section_.rows) && !isEmptyCell(tokenAt(cell).text[0]))
                level_.board.set(cell, colours->at(tokenAt(cell).text[0].toLower()));
        }
        if (const Cells floating = floatingOf(geometry, level_.board.occupied()); floating != 0)
            warnings_.push_back(
                tokenAt(firstOf(floating)).at(Tr::tr("floating blocks have fallen into place")));
        level_.board = landed(level_.size, level_.board);
        return {};
    }

    Level level_;
    Section section_;
    Token start_;
    const Options& options_;
    std::vector<Diagnostic> warnings_;
    int x_ = 0; ///< where the next block of the contest form goes
    int y_ = 0;
};

} // namespace

OptionSpec sizeOption() {
    return {"size", "WxH", Tr::tr("Mayan: the board's columns and rows (default 5x7).")};
}

OptionSpec verticalOption() {
    return {"vertical", {}, Tr::tr("Mayan: a block may also swap with the block above it.")};
}

OptionSpec fewestOption() {
    return {"fewest", {}, Tr::tr("Mayan: find the shortest solution of at most n moves.")};
}

Result<Level> rulesOf(const Options& options) {
    Level level{.vertical = options.contains("vertical"), .fewest = options.contains("fewest")};
    if (options.contains("size")) {
        const QStringList sides = options["size"].toLower().replace(u'×', u'x').split(u'x');
        level.size = {sides.front().toInt(), sides.back().toInt()};
        if (sides.size() != 2 || !level.size.isValid()) {
            return failure(Tr::tr("--size takes WxH with sides of 3 to 10 and at most 64 cells, not \"%1\"")
                               .arg(options["size"]));
        }
    }
    return numberOption(options, "moves", 1, Level::kMaxMoves).map([&](std::optional<int> moves) {
        level.moves = moves.value_or(level.moves);
        return level;
    });
}

bool looksLikeMayan(const Text& text) {
    return std::ranges::any_of(sectionsOf(text, Size{}.width), [](const Section& section) {
        return section.isPicture ||
               (!section.rows.empty() && (section.moves || endsColumn(section.rows.back().back())));
    });
}

Result<std::vector<Entry>> readLevels(const Text& text, const Options& options) {
    return rulesOf(options).map([&](const Level& rules) {
        std::vector<Entry> entries;
        for (Section& section : sectionsOf(text, rules.size.width))
            entries.push_back(LevelReader(std::move(section), rules, options).read());
        return entries;
    });
}

} // namespace huisu::mayan
