#pragma once

#include "core/io/error.h"

#include <span>
#include <vector>

namespace huisu {

inline constexpr qsizetype kMaxLineLength = 1'000'000;
inline constexpr std::size_t kMaxLines = 4'000'000;

struct Line {
    int number = 0;
    QStringView text; ///< not trimmed: index + 1 is the column

    [[nodiscard]] bool isBlank() const { return text.trimmed().isEmpty(); }
    /// The line up to a comment that starts with # or //.
    [[nodiscard]] Line withoutComment() const;
    [[nodiscard]] Diagnostic at(qsizetype index, const QString& message) const {
        return {message, number, static_cast<int>(index) + 1};
    }
};

struct Token {
    QStringView text;
    int line = 0;
    int column = 0;

    /// Its value, if it is all digits; a huge number gives the largest int.
    [[nodiscard]] std::optional<int> number() const;
    [[nodiscard]] Diagnostic at(const QString& message) const { return {message, line, column}; }
    /// In quotes and shortened, for a message.
    [[nodiscard]] QString quoted() const;
};

/// Splits at spaces, tabs, commas, semicolons, brackets and quotes.
std::vector<Token> tokensOf(const Line& line);

/// ①, ❶ and the like.
bool isCircledNumber(QChar c);

/// Reads UTF-8, UTF-16 or GB18030, which includes GBK.
QString decodeBytes(const QByteArray& bytes);

/// Input with the accidents of saving and copying taken out, so that the puzzles' readers never meet them:
/// line ends, a closing Ctrl-Z, full-width forms, odd and invisible spaces. Code fences become blank lines.
/// Tabs stay.
class Text {
public:
    static Result<Text> fromString(const QString& string);
    /// A run of another text's lines, numbered anew from 1.
    static Text ofLines(std::span<const Line> lines);

    [[nodiscard]] const std::vector<Line>& lines() const { return lines_; }
    /// All lines, joined by \n.
    [[nodiscard]] const QString& whole() const { return whole_; }

private:
    QString whole_; ///< copies of a QString share its characters, so the lines of a copied Text stay valid
    std::vector<Line> lines_;
};

} // namespace huisu
