#pragma once

#include <QWidget>

class QLabel;
class QStackedWidget;

namespace huisu {

class Actions;
class IcicleView;
class KeyStrip;
class TechniquesPanel;
class TreeView;
class Workspace;

/// The half of the window beside a watched board: the tree, the whole search or the answer, and the
/// techniques.
class SearchSide : public QWidget {
    Q_OBJECT

public:
    SearchSide(Workspace& workspace, const Actions& actions, QWidget* parent = nullptr);

    /// Gives each a button that opens or closes its panel.
    void offerPanels(const QList<QAction*>& toggles);
    void setScale(double factor, bool presenting);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum Page { TreePage, WholePage, AnswerPage };

    void arrange();
    void turnTo(Page page);
    void showTip();
    void showKeys();
    void connectTechniques(Workspace& workspace);

    QList<QAction*> tabs_; ///< in the order of Page
    QWidget* header_;
    QLabel* tip_;
    QStackedWidget* pages_;
    TreeView* tree_;
    IcicleView* icicle_;
    KeyStrip* keys_;
    TechniquesPanel* techniques_;
    QList<QWidget*> ownButtons_; ///< those that only Huisu's own search has a use for
    bool isOwnSearch_ = false;
    bool isPresenting_ = false;
};

} // namespace huisu
