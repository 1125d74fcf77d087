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
    hasSelection_ = false;
}

void Draft::select(int row, int column) {
    moveTo(row, column);
    hasSelection_ = column >= 0 && column < wordLength();
}

void Draft::type(char32_t character) {
    Joint& joint = spelling_.joints[row_];
    const int replaced = std::exchange(hasSelection_, false) ? 1 : 0;
    if (const std::optional<char32_t> symbol = symbolFor(character)) {
        spelling_.words[row_].replace(wordLength() - column_ - replaced, replaced, 1, *symbol);
        fitRows();
    } else if (const std::optional<Sign> sign = signFor(character); sign && isLong()) {
        moveTo(sign == Sign::Equals ? static_cast<int>(spelling_.words.size()) : row_ + 1, 0);
    } else if (sign) {
        typeSign(*sign);
    } else if (character == U')' && spelling_.form == Form::Division) {
        moveTo(kDividend, 0);
    } else if ((character == U'(' || character == U')') && spelling_.form == Form::Equation) {
        ++(character == U'(' ? joint.opens : joint.closes);
    }
}

void Draft::typeInAnyForm(char32_t character) {
    const auto becomeEquation = [this] {
        spelling_ = {.words = spelling_.words, .joints = spelling_.joints};
    };
    const Sign sign = signFor(character).value_or(Sign::Equals);
    if (spelling_.form == Form::Contest &&
        (character == U'(' || (sign == Sign::Plus ? row_ > 0 : sign != Sign::Equals)))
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
        spelling_.form == Form::Equation && spelling_.joints == jointsOfSum(2, 3) &&
        std::ranges::all_of(words, [width](const std::u32string& word) { return word.size() == width; });

    if (spelling_.form == Form::Contest && !couldBeContest)
        becomeEquation();
    else if (couldBeContest && isWhole && width > 2 && spelling_.base == Spelling().base &&
             !spelling_.leadingZeros)
        spelling_.form = Form::Contest;
}

void Draft::setForm(Form form) {
    std::vector<std::u32string>& words = spelling_.words;
    const Form old = std::exchange(spelling_.form, form);
    if (form == old || (old <= Form::Equation && form <= Form::Equation && isPlainSum(old, spelling_.joints)))
        return;
    if (isLong() && isPlainSum(old, spelling_.joints) && !words.back().empty())
        words.assign(words.size(), {});
    // The two numbers that are calculated with, and the result.
    const std::u32string first = words[old == Form::Division ? kDividend : 0];
    const std::u32string second = words.size() > 2 ? words[1] : U"";
    const std::u32string result = old == Form::Division ? words[kQuotient] : words.back();
    words = {first, second, result};
    spelling_.joints = jointsOfSum(2, 3);
    if (form == Form::Equation)
        spelling_.joints[1].sign = old == Form::Division ? Sign::Over : Sign::Times;
    if (form == Form::Division)
        words = {result, second, first, {}};
    fitRows();
    moveTo(0, 0);
}

void Draft::eraseBefore() {
    const int above = row_ - 1;
    Joint& joint = spelling_.joints[row_];
    if (!std::exchange(hasSelection_, false) && column_ == 0 && joint.closes > 0) {
        --joint.closes;
    } else if (column_ < wordLength()) {
        spelling_.words[row_].erase(wordLength() - column_ - 1, 1);
        fitRows();
    } else if (joint.opens > 0) {
        --joint.opens;
    } else {
        if (wordLength() == 0)
            removeWord();
        if (above >= 0)
            moveTo(above, 0);
    }
}

void Draft::eraseAfter() {
    if (hasSelection_)
        return eraseBefore();
    if (column_ > 0)
        spelling_.words[row_].erase(wordLength() - column_--, 1);
    else if (wordLength() == 0)
        removeWord();
    fitRows();
}

bool Draft::canAddWord() const {
    return spelling_.form == Form::Equation ||
           (spelling_.form == Form::Contest && spelling_.joints[1].sign == Sign::Equals);
}

void Draft::addWord(Sign sign) {
    spelling_.words.emplace(spelling_.words.begin() + row_ + 1);
    spelling_.joints.insert(spelling_.joints.begin() + row_ + 1, {sign});
    moveTo(row_ + 1, 0);
}

bool Draft::canRemoveWord() const {
    const int start = startOfSide();
    const bool mayBeAlone = spelling_.joints[start].sign == Sign::And;
    return !isLong() &&
           (mayBeAlone || endOfSide() - start > (spelling_.form == Form::Contest && start == 0 ? 2 : 1));
}

/// The only word on the left of a further equation takes that equation with it.
void Draft::removeWord() {
    if (!canRemoveWord())
        return;
    std::vector<Joint>& joints = spelling_.joints;
    const bool wasLastOfSide = row_ + 1 == endOfSide();
    auto end = joints.begin() + row_ + 1;
    if (joints[row_].startsSide() && wasLastOfSide)
        end = std::ranges::find(end, joints.end(), Sign::And, &Joint::sign);
    else if (joints[row_].startsSide())
        end->sign = joints[row_].sign;
    spelling_.words.erase(spelling_.words.begin() + row_, spelling_.words.begin() + (end - joints.begin()));
    joints.erase(joints.begin() + row_, end);
    moveTo(wasLastOfSide ? row_ - 1 : row_, 0);
}

int Draft::startOfSide() const {
    int row = row_;
    while (!spelling_.joints[row].startsSide())
        --row;
    return row;
}

int Draft::endOfSide() const {
    const std::vector<Joint>& joints = spelling_.joints;
    return static_cast<int>(
        std::find_if(joints.begin() + row_ + 1, joints.end(), std::mem_fn(&Joint::startsSide)) -
        joints.begin());
}

/// At the start of a word, a sign takes the place of the one before it.
void Draft::typeSign(Sign sign) {
    const bool nextIsEmpty = row_ + 1 < endOfSide() && spelling_.words[row_ + 1].empty();
    Joint& own = spelling_.joints[row_];
    if (sign == Sign::Equals) {
        typeEquals();
    } else if (spelling_.form == Form::Contest && !canAddWord()) {
        moveTo(row_ + 1, 0);
    } else if (sign == Sign::And) {
        typeAnd();
    } else if (column_ == wordLength() && !own.startsSide() && own.sign != sign) {
        own.sign = sign;
    } else if (nextIsEmpty) {
        moveTo(row_ + 1, 0);
        spelling_.joints[row_].sign = sign;
    } else {
        addWord(sign);
    }
}

void Draft::typeEquals() {
    if (const int start = startOfSide(); spelling_.joints[start].sign == Sign::Equals)
        moveTo(start - 1, 0);
    // An empty word that was waiting for one more addend is not needed.
    moveTo(endOfSide() - 1, 0);
    if (wordLength() == 0 && !spelling_.joints[row_].startsSide())
        removeWord();
    moveTo(endOfSide(), 0);
}

void Draft::typeAnd() {
    if (spelling_.joints[row_].sign == Sign::And && wordLength() == 0)
        return;
    moveTo(static_cast<int>(spelling_.words.size()), 0);
    addWord(Sign::And);
    addWord(Sign::Equals);
    moveTo(row_ - 1, 0);
}

/// Rows come and go at the bottom, above the product or the remainder.
void Draft::fitRows() {
    if (!isLong())
        return;
    std::vector<std::u32string>& words = spelling_.words;
    spelling_.joints = jointsOfLongForm(
        spelling_.form,
        static_cast<int>(words[spelling_.form == Form::Division ? kQuotient : kMultiplier].size()));
    const std::u32string last = std::exchange(words.back(), {});
    words.resize(spelling_.joints.size());
    words.back() = last;
}

} // namespace huisu::cryptarithm
