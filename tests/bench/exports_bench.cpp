// Exports ever larger sums in every picture format, with the usual caps. A star marks a refusal.
#include "core/documents/source.h"
#include "core/search/slicer.h"
#include "tests/bench/memory.h"
#include "ui/export/formats.h"

#include <QApplication>
#include <QBuffer>
#include <cstdio>

namespace huisu::bench {

namespace {

/// A sum of so many words of so many places, whose every column adds up.
QString sumText(int words, int places) {
    const QString zeros(places, u'A');
    const QString pattern = QString("BCDEFGHIJA").repeated(places).left(places);
    return (zeros + " + ").repeated(words - 2) + pattern + " = " + pattern;
}

void exportEveryPicture(int words, int places) {
    const ReadOptions how{nullptr, {{"leading-zeros", ""}}};
    ExportRequest request{readSource(sumText(words, places), how).value().entries.front().puzzle.value()};
    request.settings.techniques = request.puzzle->kind().techniquesOf(Strategy::Textbook);
    request.report = fastReport(request, nullptr);
    std::printf("%4d x %2d", words, places);
    for (const Format& format : allFormats()) {
        if ((!format.themed && format.extension != "pdf") || format.content == Content::Lesson)
            continue;
        request.cap = format.usualCap;
        QBuffer file;
        file.open(QIODevice::WriteOnly);
        const Stopwatch watch;
        const bool written = format.write(request, file, {}).has_value();
        std::printf("  %s %4.1f s%s", qPrintable(format.extension), watch.seconds(), written ? " " : "*");
    }
    std::printf("  peak %.0f MB\n", megabytesOf("VmHWM:"));
}

} // namespace

} // namespace huisu::bench

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    for (const auto& [words, places] : {std::pair{3, 26},
                                        {10, 64},
                                        {30, 64},
                                        {100, 30},
                                        {1000, 3},
                                        {100, 64},
                                        {1000, 12},
                                        {248, 64},
                                        {1000, 64}})
        huisu::bench::exportEveryPicture(words, places);
}
