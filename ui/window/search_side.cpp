#include "ui/window/search_side.h"

#include "core/workspace/workspace.h"
#include "ui/lesson/ladder_view.h"
#include "ui/tree/icicle_view.h"
#include "ui/tree/node_preview.h"
#include "ui/tree/tree_view.h"
#include "ui/watch/answer_panel.h"
#include "ui/watch/code_panel.h"
#include "ui/watch/techniques_panel.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace huisu {

SearchSide::SearchSide(Workspace& workspace, const Actions& actions, QWidget* parent)
    : QWidget(parent),
      header_(new QWidget(this)),
      tip_(plainLabel(header_, "muted")),
      tree_(new TreeView(workspace.watchSession(), this)),
      code_(new CodePanel(workspace, this)),
      icicle_(new IcicleView(workspace.watchSession(), this)),
      answer_(new AnswerPanel(workspace, actions, this)),
      ladder_(new LadderView(workspace.lessonSession())),
      keys_(new KeyStrip(KeyStrip::kTreeWidth, this)),
      techniques_(new TechniquesPanel(actions, this)) {
    setObjectName("searchSide");
    makePanel(this);
    keys_->setObjectName("treeKeys");
    new NodePreview(workspace.watchSession(), tree_);
    fillHeader(actions);

    auto* pages = new QHBoxLayout;
    for (QWidget* page : std::initializer_list<QWidget*>{tree_, code_, icicle_, answer_, ladder_}) {
        page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        pages->addWidget(page, page == code_ ? 2 : 3);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(1, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(header_);
    layout->addLayout(pages, 1);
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
        // The panel of an open lesson has its own.
        addStop_->setVisible(isOwnSearch_ && !now.hasLesson);
        arrange();
    });
    keepTranslated(this, [this] {
        showTip();
        tabs_[TreePage]->setText(tr("Tree"));
        tabs_[CodePage]->setText(tr("Code"));
        tabs_[WholePage]->setText(tr("Whole search"));
        tabs_[AnswerPage]->setText(tr("Answer"));
    });
}

void SearchSide::fillHeader(const Actions& actions) {
    auto* group = new QActionGroup(this);
    for (const auto& [page, name] : {std::pair(TreePage, "treeTab"),
                                     {CodePage, "codeTab"},
                                     {WholePage, "wholeTab"},
                                     {AnswerPage, "answerTab"}}) {
        tabs_ << new QAction(group);
        tabs_.back()->setObjectName(name);
        tabs_.back()->setCheckable(true);
        connect(tabs_.back(), &QAction::triggered, this, [this, chosen = page] { turnTo(chosen); });
    }
    scaleFont(tip_, 0.9);
    tip_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    addStop_ = buttonFor(actions[Command::AddStop], header_, Qt::ToolButtonTextOnly);
    addStop_->setProperty("role", "outlined");
    auto* top = new QHBoxLayout(header_);
    top->setContentsMargins(12, 5, 8, 0);
    top->addWidget(segmentsFor(tabs_, header_));
    top->addWidget(tip_, 1);
    top->addWidget(addStop_);
    ownButtons_ = {header_->findChild<QWidget*>("codeTab"), header_->findChild<QWidget*>("answerTab")};
}

void SearchSide::connectTechniques(Workspace& workspace) {
    const WatchSession& watch = workspace.watchSession();
    workspace.follow(this, [this](const WindowState& now, const WindowState&) {
        if (now.showsSearch())
            techniques_->showSettings(now.subject, now.settings);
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
        else if (page_ == LadderPage || lesson.awaitsAnswer())
            turnTo(TreePage);
    });
}

void SearchSide::setScale(double factor, bool presenting) {
    tree_->setScale(factor);
    icicle_->setScale(factor);
    answer_->setScale(factor);
    code_->setScale(factor);
    ladder_->setScale(factor);
    keys_->setScale(factor);
    isPresenting_ = presenting;
    arrange();
}

void SearchSide::arrange() {
    constexpr int kRoomForTreeAndCode = 880;
    const bool showsTree = page_ == TreePage || (page_ == CodePage && width() >= kRoomForTreeAndCode);
    header_->setVisible(!isPresenting_);
    tree_->setVisible(showsTree);
    code_->setVisible(page_ == CodePage);
    icicle_->setVisible(page_ == WholePage);
    answer_->setVisible(page_ == AnswerPage);
    ladder_->setVisible(page_ == LadderPage);
    keys_->setVisible(showsTree || page_ == WholePage);
    // No technique changes the answer.
    techniques_->setVisible(!isPresenting_ && isOwnSearch_ && page_ != AnswerPage);
    for (QWidget* button : std::as_const(ownButtons_))
        button->setVisible(isOwnSearch_);
}

void SearchSide::turnTo(Page page) {
    page_ = page;
    for (int tab = 0; tab < tabs_.size(); ++tab)
        tabs_[tab]->setChecked(tab == page);
    arrange();
    showKeys();
}

void SearchSide::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
    showTip();
}

/// Only whole, and only beside the tree.
void SearchSide::showTip() {
    const QString tip = tr("Each node is a position. Point at one to see its board.");
    const QRect room(0, 0, tip_->width(), 2 * tip_->fontMetrics().lineSpacing() + 1);
    const bool fits = room.contains(tip_->fontMetrics().boundingRect(room, Qt::TextWordWrap, tip));
    tip_->setText(fits && page_ == TreePage ? tip : QString());
}

void SearchSide::showKeys() {
    showTip();
    keys_->setKeys(page_ == WholePage ? IcicleView::keys() : tree_->keys());
}

} // namespace huisu

#include "moc_search_side.cpp"
