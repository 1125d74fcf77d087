#include "core/puzzles/mayan/text/sections.h"

#include "core/puzzles/mayan/rules/geometry.h"

#include <algorithm>

namespace huisu::mayan {

namespace {

bool isNumber(const Token& token) {
    return token.number().has_value();
}

bool isLatinLetter(const Token& cell) {
    return cell.text.front().isLetter() && cell.text.front().unicode() < 0x80;
}

/// A line that holds something.
struct Content {
    Line line;
    std::vector<Token> tokens;
    bool followsBlank = false;

    [[nodiscard]] bool isNumbers() const { return std::ranges::all_of(tokens, isNumber); }
    [[nodiscard]] bool isSpaced() const { return tokens.size() > 1; }
    [[nodiscard]] bool isLoneNumber() const { return !isSpaced() && isNumbers(); }

    /// Its cells, if it can be a row of a picture: one word, or single characters set apart.
    [[nodiscard]] Section::Row cells() const {
        Section::Row row = tokens;
        if (const Token& word = tokens.front(); !isSpaced() && word.text.size() <= 2 * Size::kMaxSide) {
            row.clear();
            for (int i = 0; i < word.text.size(); ++i)
                row.push_back({word.text.sliced(i, 1), word.line, word.column + i});
        }
        const bool single = std::ranges::all_of(row, [](const Token& cell) { return cell.text.size() == 1; });
        return single ? row : Section::Row();
    }
};

std::vector<Content> contentsOf(const Text& text) {
    std::vector<Content> contents;
    bool followsBlank = false;
    for (const Line& line : text.lines()) {
        std::vector<Token> tokens = tokensOf(line.withoutComment());
        const bool blank = tokens.empty();
        if (!blank)
            contents.push_back({line, std::move(tokens), followsBlank});
        followsBlank = blank;
    }
    return contents;
}

bool hasEmptyCell(const Section::Row& row) {
    return std::ranges::any_of(
        row, [](const Token& cell) { return !isNumber(cell) && isEmptyCell(cell.text[0]); });
}

bool announcesAnswer(const QString& title) {
    return std::ranges::any_of(std::array{u"output", u"answer", u"输出", u"答案"}, [&](const char16_t* word) {
        return title.contains(QStringView(word), Qt::CaseInsensitive);
    });
}

class SectionSplitter {
public:
    SectionSplitter(const Text& text, int width) : contents_(contentsOf(text)), width_(width) {}

    std::vector<Section> split() {
        std::vector<Section> sections;
        QString title;
        while (at_ < contents_.size()) {
            Section section{.title = title};
            if (isMoveCount(at_))
                section.moves = contents_[at_++].tokens.front();
            section.isPicture = startsPicture(section.moves.has_value());
            if (section.isPicture)
                takePicture(section);
            else
                takeColumns(section);
            title.clear();
            if (section.moves || !section.rows.empty())
                sections.push_back(std::move(section));
            else
                title = takeTitle();
        }
        return sections;
    }

private:
    /// A longer word of digits is a row of a picture, unless columns follow it.
    [[nodiscard]] bool isMoveCount(std::size_t index) const {
        if (index >= contents_.size() || !contents_[index].isLoneNumber())
            return false;
        return contents_[index].tokens.front().text.size() < Size::kMinSide || endColumns(index + 1, 2);
    }

    [[nodiscard]] bool endColumns(std::size_t first, std::size_t count) const {
        return first + count <= contents_.size() &&
               std::all_of(&contents_[first], &contents_[first] + count,
                           [](const Content& content) { return endsColumn(content.tokens.back()); });
    }

    /// Words such as "Level1" and "mayan.in" look like rows too, so the lines around them decide.
    [[nodiscard]] bool startsPicture(bool afterMoves) const {
        if (at_ == contents_.size())
            return false;
        const Content& first = contents_[at_];
        const Section::Row row = first.cells();
        const bool plain = std::ranges::all_of(row, [](const Token& cell) {
            return isNumber(cell) || isLatinLetter(cell) || isEmptyCell(cell.text[0]);
        });
        if (row.size() < Size::kMinSide || (!plain && !(afterMoves && hasEmptyCell(row))))
            return false;
        if (first.isSpaced() && !hasEmptyCell(row) && std::ranges::any_of(row, isNumber))
            return false;
        if (afterMoves)
            return true;
        const bool alone = !continuesPicture(first, at_ + 1);
        if (std::ranges::count_if(row, isLatinLetter) >= Size::kMinSide)
            return hasEmptyCell(row) && !alone && contents_[at_ + 1].cells().size() == row.size();
        return !alone || (hasEmptyCell(row) && !isMoveCount(at_ + 1));
    }

    [[nodiscard]] bool continuesPicture(const Content& first, std::size_t index) const {
        if (index == contents_.size() || isMoveCount(index))
            return false;
        // In a double-spaced text, blank lines part nothing.
        const Content& next = contents_[index];
        if (next.followsBlank && !isDoubleSpaced_)
            return false;
        const Section::Row row = next.cells();
        return next.isSpaced() == first.isSpaced() &&
               std::ranges::any_of(row, [](const Token& cell) { return cell.text[0].unicode() < 0x80; });
    }

    void takePicture(Section& section) {
        const Content& first = contents_[at_];
        bool hasLetters = false;
        // A word below a picture of digits is no row of it.
        const auto isProse = [&] {
            return !hasLetters && std::ranges::any_of(section.rows.back(), isNumber) &&
                   std::ranges::all_of(contents_[at_].cells(), isLatinLetter);
        };
        do {
            section.rows.push_back(contents_[at_++].cells());
            hasLetters |= std::ranges::any_of(section.rows.back(), isLatinLetter);
        } while (continuesPicture(first, at_) && !isProse());
    }

    /// Faulty and surplus columns are taken too, so that they make one error and no second puzzle.
    void takeColumns(Section& section) {
        std::ptrdiff_t ended = 0;
        for (; at_ < contents_.size(); ++at_) {
            const Content& next = contents_[at_];
            const bool unfinished = (section.moves || !section.rows.empty()) && ended < width_;
            const auto ends = std::ranges::count_if(next.tokens, endsColumn);
            const bool faulty =
                unfinished && (isNumber(next.tokens.front()) || endsColumn(next.tokens.back()));
            if (!next.isNumbers() && !faulty)
                return;
            if (next.isLoneNumber() && ends == 0 &&
                (!unfinished || next.followsBlank || endColumns(at_ + 1, width_)))
                return;
            if (!section.rows.empty() && ends >= width_)
                return;
            section.rows.push_back(next.tokens);
            ended += std::max<std::ptrdiff_t>(ends, 1);
        }
    }

    /// A problem statement's sample comes with its answer, which is passed over.
    QString takeTitle() {
        QString title = contents_[at_++].line.text.trimmed().toString();
        const auto isMove = [](const Content& content) {
            return content.tokens.size() == 3 && !endsColumn(content.tokens.back()) &&
                   std::all_of(content.tokens.begin(), content.tokens.end() - 1, isNumber);
        };
        while (announcesAnswer(title) && at_ < contents_.size() && isMove(contents_[at_]))
            ++at_;
        return title;
    }

    std::vector<Content> contents_;
    bool isDoubleSpaced_ = contents_.size() > 1 && std::all_of(contents_.begin() + 1, contents_.end(),
                                                               std::mem_fn(&Content::followsBlank));
    int width_;
    std::size_t at_ = 0;
};

} // namespace

std::vector<Section> sectionsOf(const Text& text, int width) {
    return SectionSplitter(text, width).split();
}

bool endsColumn(const Token& token) {
    return token.text == u"0";
}

bool isEmptyCell(QChar cell) {
    return QStringView(u"._0·").contains(cell);
}

} // namespace huisu::mayan
