#pragma once

#include <QWidget>

class QFileDialog;
class QLabel;
class QLineEdit;

namespace huisu {

/// A path to type, with a button to browse for it.
class PathField : public QWidget {
    Q_OBJECT

public:
    enum class Target { File, Folder };

    PathField(const QString& name, Target target, QWidget* parent);

    [[nodiscard]] QLineEdit* edit() const { return edit_; }
    /// A label that leads to the path.
    [[nodiscard]] QLabel* labelled(const QString& text) const;
    /// With a leading ~ written out.
    [[nodiscard]] QString path() const;

signals:
    void changed();

protected:
    /// Sets up the dialog that the button opens.
    virtual void prepare(QFileDialog& dialog) const;

private:
    void browse();

    Target target_;
    QLineEdit* edit_;
};

} // namespace huisu
