#pragma once

#include <QWidget>

class QLabel;

namespace huisu {

class Actions;
class AnswerPanel;
class CodePanel;
class IcicleView;
class KeyStrip;
class LadderView;
class LessonSession;
class TechniquesPanel;
class TreeView;
class Workspace;

/// The half of the window beside a watched board: the tree, the code, the whole search or the answer, and the
/// techniques.
class SearchSide : public QWidget {
    Q_OBJECT

public:
    SearchSide(Workspace& workspace, const Actions& actions, QWidget* parent = nullptr);

    void setScale(double factor, bool presenting);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum Page { TreePage, CodePage, WholePage, AnswerPage, LadderPage };

    void arrange();
    void turnTo(Page page);
    void showTip();
    void showKeys();
    void fillHeader(const Actions& actions);
    void connectTechniques(Workspace& workspace);
    void connectLesson(LessonSession& lesson);

    QList<QAction*> tabs_; ///< in the order of Page; a lesson's comparison has none
    QWidget* header_;
    QLabel* tip_;
    QWidget* addStop_ = nullptr;
    TreeView* tree_;
    CodePanel* code_;
    IcicleView* icicle_;
    AnswerPanel* answer_;
    LadderView* ladder_;
    KeyStrip* keys_;
    TechniquesPanel* techniques_;
    QList<QWidget*> ownButtons_; ///< those that only Huisu's own search has a use for
    Page page_ = TreePage;
    bool isOwnSearch_ = false;
    bool isPresenting_ = false;
};

} // namespace huisu
