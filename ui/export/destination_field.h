#pragma once

#include "ui/export/formats.h"
#include "ui/widgets/path_field.h"

namespace huisu {

/// Where an export goes.
class DestinationField : public PathField {
    Q_OBJECT

public:
    /// Starts in the folder of the last export, with a name made from the puzzle's title or the lesson's.
    DestinationField(const ExportSubject& subject, QWidget* parent);

    /// Gives the typed name the format's extension.
    void setFormat(const Format& format);
    /// Absolute, and with the extension of the format; empty while no name is typed.
    [[nodiscard]] QString file() const;
    /// The next export starts in this one's folder.
    void rememberFolder() const;

protected:
    void prepare(QFileDialog& dialog) const override;

private:
    void offer(Content content);

    QString folder_;
    QString name_;
    QString lessonName_;
    QString offered_; ///< the path as long as the user has not changed it
    QString extension_;
};

} // namespace huisu
