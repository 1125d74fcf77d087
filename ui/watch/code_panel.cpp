#include "ui/watch/code_panel.h"

#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QListWidget>

namespace huisu {

namespace {

/// A cut lights its technique's own line if there is one, and otherwise the general line for cuts.
int litLine(const std::vector<CodeLine>& lines, const Step& step) {
    int lit = -1;
    for (int row = 0; row < std::ssize(lines); ++row) {
        const CodeLine& line = lines[row];
        if (line.litBy != step.kind)
            continue;
        if (step.kind != StepKind::Cut || line.technique == step.verdict.technique)
            return row;
        if (!line.technique && lit < 0)
            lit = row;
    }
    return lit;
}

} // namespace

CodePanel::CodePanel(QWidget* parent)
    : QWidget(parent), code_(new QListWidget(this)), stack_(new QListWidget(this)) {
    makePanel(this);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(2);
    for (QListWidget* list : {code_, stack_}) {
        makePanel(list);
        scaleFont(list, 0.92);
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        layout->addWidget(list);
    }
    code_->setObjectName("code");
    code_->setWordWrap(true);
    stack_->setObjectName("stack");
    stack_->setUniformItemSizes(true);
    stack_->setFixedWidth(fontMetrics().horizontalAdvance('0') * 14);
    keepTranslated(this, [this] {
        code_->setAccessibleName(tr("Pseudo-code"));
        stack_->setAccessibleName(tr("Stack of choices"));
        stack_->setToolTip(stack_->accessibleName());
        if (kind_ != nullptr)
            listCode();
    });
}

void CodePanel::showSettings(const Kind& kind, const Settings& settings) {
    kind_ = &kind;
    techniques_ = settings.techniques;
    listCode();
}

void CodePanel::showStep(const Puzzle& puzzle, const Snapshot& snapshot) {
    code_->setCurrentRow(litLine(lines_, snapshot.step));
    const auto depth = static_cast<int>(snapshot.path.size());
    while (stack_->count() > depth)
        delete stack_->takeItem(depth);
    for (int row = 0; row < depth; ++row) {
        QListWidgetItem* item = row < stack_->count() ? stack_->item(row) : new QListWidgetItem(stack_);
        item->setText(QString("%1.  %2").arg(row + 1).arg(puzzle.label(snapshot.path[row])));
    }
    stack_->setCurrentRow(depth - 1);
}

void CodePanel::clearStep() {
    code_->setCurrentRow(-1);
    stack_->clear();
}

void CodePanel::listCode() {
    lines_ = kind_->pseudoCode();
    std::erase_if(
        lines_, [this](const CodeLine& line) { return line.technique && !techniques_.has(*line.technique); });
    code_->clear();
    for (const CodeLine& line : lines_)
        code_->addItem(line.text);
}

} // namespace huisu

#include "moc_code_panel.cpp"
