#pragma once

#include "ui/export/formats.h"

#include <QWidget>

class QLineEdit;

namespace huisu {

/// Where an export goes: a path to type, and a button to browse for one.
class PathField : public QWidget {
    Q_OBJECT

public:
    /// Starts in the folder of the last export, with a name made from `title`.
    PathField(const QString& title, QWidget* parent);

    /// Gives the typed name the format's extension.
    void setFormat(const Format& format);
    /// Absolute, and with an extension; empty while no name is typed.
    [[nodiscard]] QString path() const;
    /// The next export starts in this one's folder.
    void rememberFolder() const;

signals:
    void changed();

private:
    void browse();

    QString folder_;
    QString extension_;
    QLineEdit* edit_;
};

} // namespace huisu
