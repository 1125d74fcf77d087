#include "ui/export/gif.h"

#include "ui/export/palette.h"
#include "ui/export/words.h"

#include <QBuffer>
#include <cgif.h>

namespace huisu {

namespace {

Palette paletteOf(const Animation& animation) {
    // With the index that marks an unchanged pixel, these fill seven bits.
    constexpr int kColours = 127;
    constexpr std::size_t kSamples = 16;
    const std::vector<Animation::Frame>& frames = animation.frames();
    const std::size_t count = qMin(kSamples, frames.size());
    std::vector<QImage> samples = {animation.image(frames.back())};
    for (std::size_t sample = 0; sample < count; ++sample)
        samples.push_back(animation.image(frames[sample * frames.size() / count]));
    return {samples, kColours};
}

/// A device keeps its own error, which tells more than the encoder's would.
int passToDevice(void* device, const std::uint8_t* bytes, std::size_t count) {
    static_cast<QIODevice*>(device)->write(reinterpret_cast<const char*>(bytes), static_cast<qint64>(count));
    return 0;
}

} // namespace

Result<void> writeGif(const Animation& animation, QIODevice& device, const Progress& progress) {
    const auto failed = [] { return failure(ExportWords::tr("the GIF could not be encoded")); };
    const std::vector<Animation::Frame>& frames = animation.frames();
    const QSize size = animation.image(frames.front()).size();
    Palette palette = paletteOf(animation);
    std::vector<std::uint8_t> table = palette.table();
    CGIF_Config config{.pGlobalPalette = table.data(),
                       .attrFlags = CGIF_ATTR_IS_ANIMATED,
                       .width = static_cast<std::uint16_t>(size.width()),
                       .height = static_cast<std::uint16_t>(size.height()),
                       .numGlobalPaletteEntries = static_cast<std::uint16_t>(palette.size()),
                       .numLoops = CGIF_INFINITE_LOOP,
                       .pWriteFn = passToDevice,
                       .pContext = &device};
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

Result<QByteArray> solutionGif(const ExportRequest& request, const Progress& progress) {
    constexpr qint64 kBudget = 1'000'000;
    // Any slower and motion is lost, so a long solution is allowed to be larger.
    constexpr int kSlowestFrameTime = 16;
    const std::vector<Shot> shots = solutionShots(request);
    for (int frameTime = Animation::kUsualFrameTime;;) {
        QBuffer gif;
        gif.open(QIODevice::WriteOnly);
        if (const auto written = writeGif({request, shots, frameTime}, gif, progress); !written)
            return failure(written.error());
        if (gif.size() < kBudget || frameTime == kSlowestFrameTime)
            return gif.data();
        frameTime = static_cast<int>(qMin<qint64>(kSlowestFrameTime, frameTime * gif.size() / kBudget + 2));
    }
}

} // namespace huisu
