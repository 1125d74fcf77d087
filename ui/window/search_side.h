#pragma once

#include <QWidget>

class QLabel;
class QStackedWidget;

namespace huisu {

class Actions;
class IcicleView;
class KeyStrip;
class LadderView;
class LessonSession;
class TechniquesPanel;
class TreeView;
class Workspace;

/// The half of the window beside a watched board: the tree, the whole search or the answer, and the
/// techniques.
class SearchSide : public QWidget {
    Q_OBJECT

public:
    SearchSide(Workspace& workspace, const Actions& actions, QWidget* parent = nullptr);

    /// Gives each a button above the tree.
    void offer(const QList<QAction*>& actions);
    void setScale(double factor, bool presenting);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum Page { TreePage, WholePage, AnswerPage, LadderPage };

    void arrange();
    void turnTo(Page page);
    void showTip();
    void showKeys();
    void connectTechniques(Workspace& workspace);
    void connectLesson(LessonSession& lesson);

    QList<QAction*> tabs_; ///< in the order of Page; a lesson's comparison has none
    QWidget* header_;
    QLabel* tip_;
    QStackedWidget* pages_;
    TreeView* tree_;
    IcicleView* icicle_;
    LadderView* ladder_;
    KeyStrip* keys_;
    TechniquesPanel* techniques_;
    QList<QWidget*> ownButtons_; ///< those that only Huisu's own search has a use for
    bool isOwnSearch_ = false;
    bool isPresenting_ = false;
};

} // namespace huisu
