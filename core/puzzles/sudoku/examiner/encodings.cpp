#include "core/puzzles/sudoku/examiner/encodings.h"

#include "core/puzzles/sudoku/rules/grid.h"

namespace huisu::sudoku {

namespace {

/// Those of each row, and then of each column.
using LineDigits = std::array<Digits, 2 * kSide>;

LineDigits lineDigitsIn(const judge::Values& values) {
    LineDigits used{};
    for (int cell = 0; cell < kCells; ++cell) {
        for (const int line : {rowOf(cell), kSide + columnOf(cell)})
            used[line] |= values[cell] == judge::kNoValue ? 0 : only(values[cell]);
    }
    return used;
}

/// A digit that is new in one row and in one column stands where they cross.
void catchUp(judge::Values& values, const LineDigits& noted) {
    for (int cell = 0; cell < kCells; ++cell) {
        if (values[cell] != judge::kNoValue &&
            (noted[rowOf(cell)] & noted[kSide + columnOf(cell)] & only(values[cell])) == 0)
            values[cell] = judge::kNoValue;
    }
    LineDigits unplaced = lineDigitsIn(values);
    std::ranges::transform(noted, unplaced, unplaced.begin(),
                           [](Digits all, Digits placed) { return all & ~placed; });
    for (int cell = 0; cell < kCells; ++cell) {
        if (const Digits both = unplaced[rowOf(cell)] & unplaced[kSide + columnOf(cell)];
            both != 0 && values[cell] == judge::kNoValue)
            values[cell] = static_cast<std::int8_t>(smallest(both));
    }
}

/// How a program that never writes the grid notes the digits of each row, and of each column.
struct UsedDigits {
    int shift = -1;      ///< the bit of the digit 1 in a mask; negative for an array of flags
    bool isFree = false; ///< it notes those that are left

    [[nodiscard]] int width() const { return shift < 0 ? kSide : 2; }

    void write(Digits digits, std::vector<int>& bytes) const {
        digits ^= isFree ? kAllDigits : 0;
        for (int place = 0; place < width(); ++place)
            bytes.push_back(
                static_cast<int>(shift < 0 ? digits >> place & 1U : digits << shift >> 8 * place & 0xffU));
    }

    void decode(std::span<const std::uint8_t> bytes, judge::Values& values) const {
        LineDigits noted{};
        for (int line = 0; line < 2 * kSide; ++line) {
            Digits digits = 0;
            for (int place = 0; place < width(); ++place) {
                const Digits byte = bytes[line * width() + place];
                digits |= shift < 0 ? (byte != 0 ? 1U : 0U) << place : byte << 8 * place >> shift;
            }
            noted[line] = (isFree ? ~digits : digits) & kAllDigits;
        }
        catchUp(values, noted);
    }

    [[nodiscard]] judge::Encoding encodingOf(const judge::Values& givens) const {
        judge::Encoding encoding{{{kSide, width()}, {kSide, width()}},
                                 std::bind_front(&UsedDigits::decode, *this)};
        for (int line = 0; const Digits used : lineDigitsIn(givens))
            write(used, encoding.tables[line++ / kSide].bytes);
        return encoding;
    }
};

/// Dancing links keep the constraints that are not yet met in a ring, from its head at 0. They are four
/// groups of 81, of which one says that each row has each digit, and another that each column has.
struct Links {
    static constexpr int kGroups = 4;
    static constexpr int kConstraints = kGroups * kCells;

    int rowGroup = 0;
    int columnGroup = 0;

    /// From 0, as in LineDigits; negative for a constraint of the other two groups.
    [[nodiscard]] int lineOf(int constraint) const {
        const int group = constraint / kCells;
        const int line = constraint % kCells / kSide;
        return group == rowGroup ? line : group == columnGroup ? kSide + line : -1;
    }

    void decode(std::span<const std::uint8_t> bytes, judge::Values& values) const {
        LineDigits noted{};
        noted.fill(kAllDigits);
        const auto after = [&](int link) { return bytes[2UL * link] | bytes[2UL * link + 1] << 8; };
        for (int link = after(0), last = 0; link > last && link <= kConstraints; link = after(last = link)) {
            if (const int line = lineOf(link - 1); line >= 0)
                noted[line] &= ~only((link - 1) % kSide + 1);
        }
        catchUp(values, noted);
    }

    /// The table has each link's right neighbour in two bytes. The givens may have left the ring already.
    [[nodiscard]] judge::Encoding encodingOf(const judge::Values& givens) const {
        const LineDigits used = lineDigitsIn(givens);
        judge::Table table{kConstraints + 1, 2,
                           std::vector(2UL * (kConstraints + 1), int{judge::Table::kAny})};
        for (int link = 0; link < kConstraints; ++link) {
            if (lineOf(link) >= 0 && (used[lineOf(link)] & only(link % kSide + 1)) == 0) {
                table.bytes[2UL * link] = (link + 1) & 0xff;
                table.bytes[2UL * link + 1] = (link + 1) >> 8;
            }
        }
        return {{table}, std::bind_front(&Links::decode, *this)};
    }
};

} // namespace

std::vector<judge::Encoding> encodingsOf(const judge::Values& givens) {
    std::vector<judge::Encoding> all;
    for (const int one : {1, int{'1'}, 0})
        all.push_back(judge::tableEncoding(givens, kSide, 1, one, one + kSide - 1));
    for (const int shift : {-1, 0, 1}) {
        for (const bool isFree : {false, true})
            all.push_back(UsedDigits{shift, isFree}.encodingOf(givens));
    }
    for (int pair = 0; pair < Links::kGroups * Links::kGroups; ++pair) {
        if (const Links links{pair / Links::kGroups, pair % Links::kGroups};
            links.rowGroup != links.columnGroup)
            all.push_back(links.encodingOf(givens));
    }
    return all;
}

} // namespace huisu::sudoku
