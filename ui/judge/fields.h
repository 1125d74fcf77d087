#pragma once

#include "core/judge/examiner.h"
#include "ui/widgets/banner.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QSpinBox;

// The small controls that this folder's dialogs share.
namespace huisu {

/// A path to type, with a button to browse for it. What was last typed comes back the next time.
class BrowseField : public QWidget {
    Q_OBJECT

public:
    enum class Target { File, Folder };

    BrowseField(const QString& name, Target target, const QString& usual, QWidget* parent);

    [[nodiscard]] QLineEdit* edit() const { return edit_; }
    /// A label that leads to the path.
    [[nodiscard]] QLabel* labelled(const QString& text) const;
    /// With a leading ~ written out.
    [[nodiscard]] QString path() const;

private:
    void browse(Target target);

    QLineEdit* edit_;
};

QComboBox* examinerChooser(const Kind& current, QWidget* parent);
const judge::Examiner& chosenExaminer(const QComboBox* chooser);

QSpinBox* numberField(const QString& name, int lowest, int highest, int value, QWidget* parent);
/// In a typeface of fixed width.
QPlainTextEdit* outputField(const QString& name, const QString& title, QWidget* parent);
/// Enter does not press it unless it is made the default.
QPushButton* sideButton(const QString& name, const QString& text, QWidget* parent);
QLabel* labelFor(QWidget* field, const QString& text);

Notice noticeOf(const judge::Judgement& judgement);
/// The command line's messages start in lower case and have no full stop.
Notice noticeOf(const Diagnostic& error);

} // namespace huisu
