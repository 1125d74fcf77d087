#pragma once

#include <QUrl>
#include <QWidget>

class QLabel;
class QListWidget;
class QSplitter;

namespace huisu {

class Banner;
class FindingsView;
class ProgramSession;
class SourceView;
class Workspace;

/// The side of the window in "My program": the puzzles that the program was run on, what was found on the
/// chosen one, and its source.
class ProgramPanel : public QWidget {
    Q_OBJECT

public:
    ProgramPanel(Workspace& workspace, QWidget* parent);

    /// Tests a program that was dropped, or the present one on a dropped folder. False for other files.
    bool take(const QList<QUrl>& dropped);

    [[nodiscard]] QSize sizeHint() const override;

private:
    QAction* addButton(const char* name, const char* text, QLayout* row, const std::function<void()>& act);
    void layOut();
    void choose();
    void testFiles(const QStringList& paths);
    void showSession();
    void listRuns();
    void showStep();
    void showLine();

    Workspace& workspace_;
    ProgramSession& session_;
    QLabel* name_;
    QLabel* invitation_;
    Banner* status_;
    QSplitter* results_;
    QListWidget* runs_;
    FindingsView* findings_;
    QWidget* listing_; ///< holds the next two
    QLabel* place_;
    SourceView* source_;
    QAction* again_ = nullptr;
    QList<QAction*> ofPuzzle_;
};

} // namespace huisu
