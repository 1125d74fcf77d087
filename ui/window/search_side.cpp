#include "ui/window/search_side.h"

#include "core/workspace/workspace.h"
#include "ui/lesson/ladder_view.h"
#include "ui/tree/icicle_view.h"
#include "ui/tree/node_preview.h"
#include "ui/tree/tree_view.h"
#include "ui/watch/answer_panel.h"
#include "ui/watch/techniques_panel.h"
#include "ui/widgets/controls.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QLabel>
#include <QStackedWidget>
#include <QToolButton>

namespace huisu {

SearchSide::SearchSide(Workspace& workspace, const Actions& actions, QWidget* parent)
    : QWidget(parent),
      header_(new QWidget(this)),
      tip_(plainLabel(header_, "muted")),
      pages_(new QStackedWidget(this)),
      tree_(new TreeView(workspace.watchSession())),
      icicle_(new IcicleView(workspace.watchSession())),
      ladder_(new LadderView(workspace.lessonSession())),
      keys_(new KeyStrip(this)),
      techniques_(new TechniquesPanel(this)) {
    setObjectName("searchSide");
    makePanel(this);
    keys_->setObjectName("treeKeys");
    new NodePreview(workspace.watchSession(), tree_);
    for (QWidget* page :
         std::initializer_list<QWidget*>{tree_, icicle_, new AnswerPanel(workspace, actions), ladder_})
        pages_->addWidget(page);
    auto* group = new QActionGroup(this);
    for (const auto& [page, name] :
         {std::pair(TreePage, "treeTab"), {WholePage, "wholeTab"}, {AnswerPage, "answerTab"}}) {
        tabs_ << new QAction(group);
        tabs_.back()->setObjectName(name);
        tabs_.back()->setCheckable(true);
        connect(tabs_.back(), &QAction::triggered, this, [this, chosen = page] { turnTo(chosen); });
    }

    auto* top = new QHBoxLayout(header_);
    top->setContentsMargins(12, 5, 8, 0);
    top->addWidget(segmentsFor(tabs_, header_));
    ownButtons_ << header_->findChildren<QToolButton*>()[AnswerPage];
    scaleFont(tip_, 0.9);
    tip_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    top->addWidget(tip_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(1, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(header_);
    layout->addWidget(pages_, 1);
    layout->addWidget(keys_);
    layout->addWidget(techniques_);

    connect(tree_, &TreeView::laidOut, this, &SearchSide::showKeys);
    connectTechniques(workspace);
    connectLesson(workspace.lessonSession());
    // The page follows the user from the search to its answer and back, and turns at no other time.
    workspace.follow(this, [this](const WindowState& now, const WindowState& before) {
        const auto* watching = std::get_if<Watching>(&now.activity);
        if (now.showsSearch() && now.activity != before.activity)
            turnTo(watching != nullptr && watching->shown == Watching::Shown::Answer ? AnswerPage : TreePage);
        isOwnSearch_ = watching != nullptr;
        arrange();
    });
    keepTranslated(this, [this] {
        showTip();
        tabs_[TreePage]->setText(tr("Search tree"));
        tabs_[WholePage]->setText(tr("Whole search"));
        tabs_[AnswerPage]->setText(tr("Answer"));
    });
}

void SearchSide::connectTechniques(Workspace& workspace) {
    const WatchSession& watch = workspace.watchSession();
    workspace.follow(this, [this](const WindowState& now, const WindowState& before) {
        if (now.kind != before.kind || now.settings != before.settings)
            techniques_->showSettings(*now.kind, now.settings);
    });
    connect(techniques_, &TechniquesPanel::chosen, this, [&workspace](TechniqueSet chosen, bool counting) {
        workspace.document().setSearch(chosen, counting);
    });
    const auto light = [this, &watch] {
        techniques_->showStep(watch.snapshot() ? &*watch.snapshot() : nullptr, watch.shownReason());
    };
    connect(&watch, &WatchSession::stepped, this, light);
    connect(&watch, &WatchSession::reasonChanged, this, light);
    connect(&watch, &WatchSession::cleared, this, light);
}

void SearchSide::connectLesson(LessonSession& lesson) {
    connect(tree_, &TreeView::answered, &lesson, &LessonSession::answer);
    connect(&lesson, &LessonSession::changed, this, [this, &lesson] {
        if (lesson.trials())
            turnTo(LadderPage);
        else if (pages_->currentIndex() == LadderPage || lesson.awaitsAnswer())
            turnTo(TreePage);
    });
}

void SearchSide::offer(const QList<QAction*>& actions) {
    for (QAction* action : actions) {
        QToolButton* button = buttonFor(action, header_, Qt::ToolButtonTextOnly);
        button->setProperty("role", "outlined");
        header_->layout()->addWidget(button);
        ownButtons_ << button;
    }
}

void SearchSide::setScale(double factor, bool presenting) {
    tree_->setScale(factor);
    icicle_->setScale(factor);
    ladder_->setScale(factor);
    keys_->setScale(factor);
    isPresenting_ = presenting;
    arrange();
}

void SearchSide::arrange() {
    header_->setVisible(!isPresenting_);
    techniques_->setVisible(!isPresenting_ && isOwnSearch_);
    for (QWidget* button : std::as_const(ownButtons_))
        button->setVisible(isOwnSearch_);
}

void SearchSide::turnTo(Page page) {
    if (page != LadderPage)
        tabs_[page]->setChecked(true);
    pages_->setCurrentIndex(page);
    keys_->setVisible(page < AnswerPage);
    showKeys();
}

void SearchSide::resizeEvent(QResizeEvent* /*event*/) {
    showTip();
}

/// Only whole, and only beside the tree.
void SearchSide::showTip() {
    const QString tip = tr("Each node is a position. Point at one to see its board.");
    const QRect room(0, 0, tip_->width(), 2 * tip_->fontMetrics().lineSpacing() + 1);
    const bool fits = room.contains(tip_->fontMetrics().boundingRect(room, Qt::TextWordWrap, tip));
    tip_->setText(fits && pages_->currentIndex() == TreePage ? tip : QString());
}

void SearchSide::showKeys() {
    showTip();
    keys_->setKeys(pages_->currentIndex() == WholePage ? IcicleView::keys() : tree_->keys());
}

} // namespace huisu

#include "moc_search_side.cpp"
