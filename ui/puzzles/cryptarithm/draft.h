#pragma once

#include "core/puzzles/cryptarithm/text/spelling.h"

namespace huisu::cryptarithm {

/// A sum being typed, with a caret that stands between the places of a word as in a line of text.
/// Each side keeps at least one word, and a long form has the rows that its multiplier or quotient needs.
class Draft {
public:
    /// Keeps the caret as near as it can.
    void setSpelling(Spelling spelling);
    [[nodiscard]] const Spelling& spelling() const { return spelling_; }

    [[nodiscard]] int row() const { return row_; }
    /// How many places lie to the right of the caret, which stays in its column as words grow to the left.
    [[nodiscard]] int column() const { return column_; }
    [[nodiscard]] int wordLength() const { return static_cast<int>(spelling_.words[row_].size()); }
    void moveTo(int row, int column);
    /// Moves the caret behind a place, which the next symbol replaces, if the word has one in that column.
    void select(int row, int column);
    [[nodiscard]] bool hasSelection() const { return hasSelection_; }

    /// A letter, a digit, a worm's mark, a sign or a bracket. Anything else is passed over.
    void type(char32_t character);
    /// The same, and the form follows: the contest's for three equally long words of the first capitals, and
    /// an equation for what the contest cannot hold. An equation with rules of its own stays one.
    void typeInAnyForm(char32_t character);
    /// Keeps the words that the other form has a place for, but a finished sum is no start for a long form.
    void setForm(Form form);
    void eraseBefore();
    void eraseAfter();
    void addWord(Sign sign = Sign::Plus);
    void removeWord();
    [[nodiscard]] bool canAddWord() const;
    [[nodiscard]] bool canRemoveWord() const;

private:
    [[nodiscard]] bool isLong() const { return spelling_.form > Form::Equation; }
    [[nodiscard]] int startOfSide() const;
    [[nodiscard]] int endOfSide() const;
    void typeSign(Sign sign);
    void typeEquals();
    void typeAnd();
    void fitRows();

    Spelling spelling_{.words = {{}, {}}, .joints = jointsOfSum(1, 2)};
    int row_ = 0;
    int column_ = 0;
    bool hasSelection_ = false;
};

} // namespace huisu::cryptarithm
