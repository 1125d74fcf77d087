#pragma once

#include "ui/export/figure.h"
#include "ui/export/request.h"

#include <variant>

class QIODevice;

namespace huisu {

enum class Content { Solution, Search, Tree, Lesson };

/// The bytes of a GIF.
struct Movie {
    QByteArray bytes;
};

/// The beginning of an export, quick to make.
using Preview = std::variant<QString, QImage, Movie>;

/// Leaves a failure of the device to be found on the device.
using FormatWriter = std::function<Result<Exported>(const ExportRequest&, QIODevice&, const Progress&)>;
using FormatPreviewer = std::function<Result<Preview>(const ExportRequest&, const Progress&)>;

/// One way to export. The dialog and the command line know only this table.
struct Format {
    Content content;
    QString extension;
    QString title;
    QString description;
    FormatWriter write;
    FormatPreviewer preview;
    bool themed = false;
    int usualCap = 0; ///< on steps or nodes; 0 where there is none
    int highestCap = 0;
};

/// In the order in which they are offered, and in the current language.
std::vector<Format> allFormats();

/// The place in allFormats() of the first with this path's extension, and with this content if one is given.
std::optional<int> findFormat(const QString& path, std::optional<Content> content = {});

/// Writes the file whole or not at all.
Result<Exported> exportToFile(const Format& format, const ExportRequest& request, const QString& path,
                              const Progress& progress = {});

} // namespace huisu
