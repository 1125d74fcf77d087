#include "ui/export/palette.h"

#include <QMap>

#include <algorithm>
#include <cmath>

namespace huisu {

namespace {

/// Squared, and weighted roughly as the eye does.
int colourDistance(QRgb one, QRgb other) {
    const int red = qRed(one) - qRed(other);
    const int green = qGreen(one) - qGreen(other);
    const int blue = qBlue(one) - qBlue(other);
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

/// Calls `visit(colour, length)` for each run of equal pixels. Drawn pictures are mostly long runs.
template <class Visit>
void forEachRun(const QImage& image, Visit visit) {
    const auto* pixel = reinterpret_cast<const QRgb*>(image.constBits());
    const QRgb* const end = pixel + image.width() * image.height();
    while (pixel != end) {
        const QRgb* const start = pixel;
        while (pixel != end && *pixel == *start)
            ++pixel;
        visit(*start, pixel - start);
    }
}

} // namespace

Palette::Palette(const std::vector<QImage>& samples, int size) {
    QMap<QRgb, qint64> counts;
    for (const QImage& sample : samples)
        forEachRun(sample, [&](QRgb colour, qint64 length) { counts[colour] += length; });

    struct Candidate {
        QRgb colour;
        double weight;
        double error; ///< of drawing it in the nearest colour taken so far
    };
    std::vector<Candidate> candidates;
    for (const auto [colour, count] : counts.asKeyValueRange()) {
        const auto weight = static_cast<double>(count);
        candidates.push_back({colour, weight, weight * colourDistance(qRgb(0, 0, 0), qRgb(255, 255, 255))});
    }
    while (std::ssize(colours_) < qMin<qsizetype>(size, counts.size())) {
        const QRgb worst = std::ranges::max_element(candidates, {}, &Candidate::error)->colour;
        colours_.push_back(worst);
        for (Candidate& candidate : candidates)
            candidate.error =
                qMin(candidate.error, candidate.weight * colourDistance(candidate.colour, worst));
    }
}

std::vector<std::uint8_t> Palette::table() const {
    std::vector<std::uint8_t> bytes;
    for (const QRgb colour : colours_) {
        for (const int channel : {qRed(colour), qGreen(colour), qBlue(colour)})
            bytes.push_back(static_cast<std::uint8_t>(channel));
    }
    return bytes;
}

QImage Palette::reduced(const QImage& image) {
    QImage result =
        QImage(indexed(image).data(), image.width(), image.height(), image.width(), QImage::Format_Indexed8)
            .copy();
    result.setColorTable({colours_.begin(), colours_.end()});
    return result;
}

std::vector<std::uint8_t> Palette::indexed(const QImage& image) {
    std::vector<std::uint8_t> indices(image.width() * image.height());
    std::uint8_t* next = indices.data();
    forEachRun(image, [&](QRgb colour, qint64 length) { next = std::fill_n(next, length, nearest(colour)); });
    return indices;
}

std::uint8_t Palette::nearest(QRgb colour) {
    if (const auto found = known_.constFind(colour); found != known_.cend())
        return *found;
    const auto best = std::ranges::min_element(
        colours_, {}, [colour](QRgb other) { return colourDistance(colour, other); });
    return known_[colour] = static_cast<std::uint8_t>(best - colours_.begin());
}

} // namespace huisu
