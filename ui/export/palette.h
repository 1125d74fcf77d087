#pragma once

#include <QHash>
#include <QImage>

#include <vector>

namespace huisu {

/// The few colours of a GIF or a small PNG. Qt's own reduction takes a fixed cube of colours, which shifts
/// flat ones.
class Palette {
public:
    /// Takes at most `size` of the samples' colours, the common and the distinct ones first.
    Palette(const std::vector<QImage>& samples, int size);

    [[nodiscard]] int size() const { return static_cast<int>(colours_.size()); }
    /// Red, green and blue of each colour in turn.
    [[nodiscard]] std::vector<std::uint8_t> table() const;
    /// An opaque 32-bit image with the nearest colour for each pixel, as an indexed one.
    [[nodiscard]] QImage reduced(const QImage& image);
    /// The same, as bare indices row by row.
    [[nodiscard]] std::vector<std::uint8_t> indexed(const QImage& image);

private:
    std::uint8_t nearest(QRgb colour);

    std::vector<QRgb> colours_;
    QHash<QRgb, std::uint8_t> known_;
};

} // namespace huisu
