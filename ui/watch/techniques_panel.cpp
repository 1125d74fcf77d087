#include "ui/watch/techniques_panel.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/drawing.h"

#include <QAction>
#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>

namespace huisu {

TechniquesPanel::TechniquesPanel(QWidget* parent)
    : QWidget(parent),
      textbook_(new QAction(this)),
      fast_(new QAction(this)),
      counting_(new QCheckBox(this)),
      scroller_(scrollerFor(new QWidget, this)) {
    makePanel(this);
    textbook_->setObjectName("textbook");
    fast_->setObjectName("fast");
    for (const auto& [action, strategy] :
         {std::pair(textbook_, Strategy::Textbook), std::pair(fast_, Strategy::Fast)}) {
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, button = action, set = strategy] {
            // A click on the set that is chosen changes no state, and must not untick it.
            button->setChecked(true);
            emit chosen(kind_->techniquesOf(set), settings_.counting);
        });
    }
    connect(counting_, &QCheckBox::clicked, this, [this](bool on) { emit chosen(settings_.techniques, on); });

    auto* top = new QHBoxLayout;
    top->setContentsMargins(9, 6, 9, 0);
    top->addWidget(segmentsFor({textbook_, fast_}, this));
    top->addStretch();
    top->addWidget(counting_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(scroller_, 1);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    keepTranslated(this, [this] {
        textbook_->setText(tr("Textbook"));
        fast_->setText(tr("Fast"));
        counting_->setText(tr("All solutions"));
        counting_->setToolTip(tr("Visit and count every solution"));
        if (kind_ != nullptr)
            listTechniques();
    });
}

void TechniquesPanel::showSettings(const Kind& kind, const Settings& settings) {
    settings_ = settings;
    if (std::exchange(kind_, &kind) != &kind)
        listTechniques();
    textbook_->setChecked(settings.techniques == kind.techniquesOf(Strategy::Textbook));
    fast_->setChecked(settings.techniques == kind.techniquesOf(Strategy::Fast));
    counting_->setChecked(settings.counting);
    for (const Row& row : rows_)
        row.toggle->setChecked(settings.techniques.has(row.technique));
}

void TechniquesPanel::showTally(const Tally& tally) {
    tally_ = tally;
    for (const Row& row : rows_)
        row.uses->setText(tally.uses[row.technique] > 0 ? shortCount(tally.uses[row.technique]) : QString());
}

void TechniquesPanel::listTechniques() {
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setVerticalSpacing(1);
    grid->setColumnStretch(0, 1);
    rows_.clear();
    for (const DescribedTechnique& technique : kind_->techniques()) {
        const TechniqueId id = technique.id;
        const Row& row =
            rows_.emplace_back(Row{id, new QCheckBox(QString("%1. %2").arg(id + 1).arg(technique.title)),
                                   plainLabel(content, "heading")});
        row.toggle->setObjectName(technique.name);
        row.toggle->setAccessibleDescription(technique.reason);
        row.toggle->setChecked(settings_.techniques.has(id));
        row.toggle->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(row.toggle, &QCheckBox::clicked, this,
                [this, id](bool on) { emit chosen(settings_.techniques.with(id, on), settings_.counting); });
        // A fixed size, so that a running count does not have the panel laid out again at every frame.
        row.uses->setFixedSize(fontMetrics().horizontalAdvance("00000M"), fontMetrics().height());
        row.uses->setAlignment(Qt::AlignRight);
        row.uses->setToolTip(technique.role == Technique::Role::Deduction ? tr("Deductions made")
                                                                          : tr("Branches cut"));
        QLabel* reason = plainLabel(content, "muted");
        reason->setText(technique.reason);
        reason->setContentsMargins(20, 0, 0, 7);
        scaleFont(reason, 0.92);
        grid->addWidget(row.toggle, 2 * id, 0);
        grid->addWidget(row.uses, 2 * id, 1);
        grid->addWidget(reason, 2 * id + 1, 0, 1, 2);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    scroller_->setWidget(content);
    showTally(tally_);
}

} // namespace huisu

#include "moc_techniques_panel.cpp"
