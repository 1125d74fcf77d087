#include "ui/puzzles/cryptarithm/draft.h"

#include <algorithm>

namespace huisu::cryptarithm {

void Draft::setSpelling(Spelling spelling) {
    spelling_ = std::move(spelling);
    const bool isBlank = std::ranges::all_of(spelling_.words, &std::u32string::empty);
    moveTo(row_, column_);
    if (isBlank && spelling_.words.size() <= 3)
        moveTo(0, 0);
}

void Draft::moveTo(int row, int column) {
    row_ = std::clamp(row, 0, static_cast<int>(spelling_.words.size()) - 1);
    column_ = std::clamp(column, 0, wordLength());
}

void Draft::type(char32_t character) {
    if (character == U'+')
        typePlus();
    else if (character == U'=')
        typeEquals();
    else if (const std::optional<char32_t> symbol = symbolFor(character))
        spelling_.words[row_].insert(wordLength() - column_, 1, *symbol);
}

void Draft::typeInAnyForm(char32_t character) {
    const auto becomeEquation = [this] {
        spelling_ = {.words = spelling_.words, .leftCount = spelling_.leftCount};
    };
    if (spelling_.form == Form::Contest && character == U'+' && row_ > 0)
        becomeEquation();
    type(character);

    const std::vector<std::u32string>& words = spelling_.words;
    const std::size_t width = std::ranges::max(words, {}, &std::u32string::size).size();
    const auto isContestLetter = [width](char32_t symbol) {
        return symbol >= U'A' && symbol <= U'Z' && symbol < U'A' + width;
    };
    const bool couldBeContest =
        width <= kMaxContestBase && std::ranges::all_of(words, [&](const std::u32string& word) {
            return std::ranges::all_of(word, isContestLetter);
        });
    const bool isWhole =
        words.size() == 3 && spelling_.leftCount == 2 &&
        std::ranges::all_of(words, [width](const std::u32string& word) { return word.size() == width; });

    if (spelling_.form == Form::Contest && !couldBeContest)
        becomeEquation();
    else if (couldBeContest && isWhole && width > 2 && spelling_.base == Spelling().base &&
             !spelling_.leadingZeros)
        spelling_.form = Form::Contest;
}

void Draft::eraseBefore() {
    const int above = row_ - 1;
    if (column_ < wordLength()) {
        spelling_.words[row_].erase(wordLength() - column_ - 1, 1);
        return;
    }
    if (wordLength() == 0)
        removeWord();
    if (above >= 0)
        moveTo(above, 0);
}

void Draft::eraseAfter() {
    if (column_ > 0)
        spelling_.words[row_].erase(wordLength() - column_--, 1);
    else if (wordLength() == 0)
        removeWord();
}

void Draft::addWord() {
    spelling_.leftCount += isOnLeft() ? 1 : 0;
    spelling_.words.emplace(spelling_.words.begin() + row_ + 1);
    moveTo(row_ + 1, 0);
}

bool Draft::canRemoveWord() const {
    const int wordsOnSide = endOfSide() - (isOnLeft() ? 0 : spelling_.leftCount);
    return wordsOnSide > (spelling_.form == Form::Contest && isOnLeft() ? 2 : 1);
}

void Draft::removeWord() {
    if (!canRemoveWord())
        return;
    const bool wasLastOfSide = row_ + 1 == endOfSide();
    spelling_.leftCount -= isOnLeft() ? 1 : 0;
    spelling_.words.erase(spelling_.words.begin() + row_);
    moveTo(wasLastOfSide ? row_ - 1 : row_, 0);
}

int Draft::endOfSide() const {
    return isOnLeft() ? spelling_.leftCount : static_cast<int>(spelling_.words.size());
}

void Draft::typePlus() {
    const bool nextIsEmpty = row_ + 1 < endOfSide() && spelling_.words[row_ + 1].empty();
    if (nextIsEmpty || (spelling_.form == Form::Contest && spelling_.leftCount >= 2))
        moveTo(row_ + 1, 0);
    else
        addWord();
}

void Draft::typeEquals() {
    // An empty word that was waiting for one more addend is not needed.
    moveTo(spelling_.leftCount - 1, 0);
    if (wordLength() == 0)
        removeWord();
    moveTo(spelling_.leftCount, 0);
}

} // namespace huisu::cryptarithm
