#include "ui/export/animation.h"

#include "core/language/tr.h"
#include "ui/export/budget.h"
#include "ui/export/palette.h"

#include <QBuffer>
#include <cgif.h>

namespace huisu {

namespace {

/// Frames at even distances, from the first to the last.
Result<std::vector<QImage>> samplesOf(const Animation& animation, const Progress& progress) {
    const std::vector<Animation::Frame>& frames = animation.frames();
    std::vector<QImage> samples;
    for (std::size_t sample = 0; sample < animation.samples(); ++sample) {
        if (!progress.goesOn(0))
            return cancelled();
        samples.push_back(animation.image(frames[sample * (frames.size() - 1) / (animation.samples() - 1)]));
    }
    return samples;
}

/// A device keeps its own error, which tells more than the encoder's would.
int passToDevice(void* device, const std::uint8_t* bytes, std::size_t count) {
    static_cast<QIODevice*>(device)->write(reinterpret_cast<const char*>(bytes), static_cast<qint64>(count));
    return 0;
}

Result<void> encode(const Animation& animation, QIODevice& device, const Progress& progress) {
    const auto failed = [] { return failure(Tr::tr("the GIF could not be encoded")); };
    const std::vector<Animation::Frame>& frames = animation.frames();
    // With the index that marks an unchanged pixel, these fill seven bits.
    constexpr int kColours = 127;
    auto samples = samplesOf(animation, progress);
    if (!samples)
        return failure(samples.error());
    const QSize size = samples->front().size();
    Palette palette(std::exchange(*samples, {}), kColours);
    std::vector<std::uint8_t> table = palette.table();
    CGIF_Config config{.pGlobalPalette = table.data(),
                       .attrFlags = CGIF_ATTR_IS_ANIMATED,
                       .width = static_cast<std::uint16_t>(size.width()),
                       .height = static_cast<std::uint16_t>(size.height()),
                       .numGlobalPaletteEntries = static_cast<std::uint16_t>(palette.size()),
                       .numLoops = CGIF_INFINITE_LOOP,
                       .pWriteFn = passToDevice,
                       .pContext = &device};
#ifdef CGIF_GEN_KEEP_IDENT_FRAMES
    // From version 0.4 on, cgif would merge a frame into an equal one before it.
    config.genFlags = CGIF_GEN_KEEP_IDENT_FRAMES;
#endif
    std::unique_ptr<CGIF, int (*)(CGIF*)> gif(cgif_newgif(&config), cgif_close);
    if (!gif)
        return failed();

    for (std::size_t index = 0; index < frames.size(); ++index) {
        if (!progress.goesOn(static_cast<double>(index) / static_cast<double>(frames.size())))
            return cancelled();
        std::vector<std::uint8_t> pixels = palette.indexed(animation.image(frames[index]));
        CGIF_FrameConfig frame{.pImageData = pixels.data(),
                               .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                               .delay = static_cast<std::uint16_t>(frames[index].centiseconds)};
        if (cgif_addframe(gif.get(), &frame) != CGIF_OK)
            return failed();
    }
    if (cgif_close(gif.release()) != CGIF_OK)
        return failed();
    return {};
}

} // namespace

Result<QByteArray> solutionGif(const ExportRequest& request, const Progress& progress) {
    constexpr qint64 kMostBytes = 1'000'000;
    constexpr int kSlowest = Animation::kSlowestFrameTime;
    Animation animation(request, solutionShots(request));
    if (const auto fitted = animation.fitInto(kExportBudget); !fitted)
        return failure(fitted.error());
    for (double spent = 0;;) {
        // With no time for another attempt after this one, it had better be small enough.
        if (spent + 2 * animation.cost() > kExportBudget)
            animation.setFrameTime(qMax(animation.frameTime(), kSlowest));
        QBuffer gif;
        gif.open(QIODevice::WriteOnly);
        if (const auto written = encode(animation, gif, progress); !written)
            return failure(written.error());
        // A long solution is allowed to be larger.
        if (gif.size() < kMostBytes || animation.frameTime() >= kSlowest)
            return gif.data();
        spent += animation.cost();
        animation.setFrameTime(
            static_cast<int>(qMin<qint64>(kSlowest, animation.frameTime() * gif.size() / kMostBytes + 2)));
    }
}

Result<void> writeGif(const ExportRequest& request, std::vector<Shot> shots, double budget, QIODevice& device,
                      const Progress& progress) {
    Animation animation(request, std::move(shots));
    return animation.fitInto(budget).and_then([&] { return encode(animation, device, progress); });
}

} // namespace huisu
