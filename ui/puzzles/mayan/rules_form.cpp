#include "ui/puzzles/mayan/rules_form.h"

#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

#include <algorithm>

namespace huisu::mayan {

namespace {

const std::array<Level, 2> kPresets{Level{}, kMoveTheBox};

} // namespace

RulesForm::RulesForm(QWidget* parent)
    : QWidget(parent),
      form_(new QFormLayout(this)),
      preset_(new QComboBox(this)),
      vertical_(new QCheckBox(this)),
      fewest_(new QCheckBox(this)) {
    form_->setContentsMargins({});
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    preset_->setObjectName("preset");
    preset_->addItems({QString(), QString()});
    preset_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    moves_ = addNumber("moves", 1, Level::kMaxMoves);
    form_->addRow(preset_);
    columns_ = addNumber("columns", Size::kMinSide, Size::kMaxSide);
    rows_ = addNumber("rows", Size::kMinSide, Size::kMaxSide);
    form_->addRow(vertical_);
    form_->addRow(fewest_);
    const std::array<QWidget*, 6> order{moves_, preset_, columns_, rows_, vertical_, fewest_};
    for (std::size_t i = 1; i < order.size(); ++i)
        setTabOrder(order[i - 1], order[i]);

    setLevel(level_);
    connectControls();
    keepTranslated(this, [this] { retranslate(); });
}

void RulesForm::setLevel(const Level& level) {
    level_ = level;
    const QSignalBlocker quiet(this);
    moves_->setValue(level.moves);
    columns_->setValue(level.size.width);
    rows_->setValue(level.size.height);
    vertical_->setChecked(level.vertical);
    fewest_->setChecked(level.fewest);
    const auto* preset = std::ranges::find_if(kPresets, [&](const Level& rules) {
        return rules.size == level.size && rules.vertical == level.vertical && rules.fewest == level.fewest;
    });
    preset_->setCurrentIndex(preset != kPresets.end() ? static_cast<int>(preset - kPresets.begin()) : -1);
}

QStringList RulesForm::ruleNames(const Options& rules) {
    QStringList names;
    if (rules.contains("size"))
        names << tr("%1 board").arg(rules["size"].replace(u'x', u'×'));
    if (rules.contains("vertical"))
        names << tr("Vertical moves");
    if (rules.contains("fewest"))
        names << tr("Fewest moves");
    return names;
}

QSpinBox* RulesForm::addNumber(const char* name, int lowest, int highest) {
    QSpinBox* box = numberField(name, lowest, highest, lowest, this);
    box->setKeyboardTracking(false);
    form_->addRow(labelFor(box, {}), box);
    return box;
}

void RulesForm::connectControls() {
    connect(moves_, &QSpinBox::valueChanged, this, [this](int moves) {
        Level level = level_;
        level.moves = moves;
        emit edited(level);
    });
    connect(preset_, &QComboBox::activated, this, [this](int index) {
        propose(kPresets[index].size, kPresets[index].vertical, kPresets[index].fewest);
    });
    // The other side gives way where the board would have too many cells.
    connect(columns_, &QSpinBox::valueChanged, this, [this](int width) {
        propose({width, qMin(level_.size.height, Size::kMaxCells / width)}, level_.vertical, level_.fewest);
    });
    connect(rows_, &QSpinBox::valueChanged, this, [this](int height) {
        propose({qMin(level_.size.width, Size::kMaxCells / height), height}, level_.vertical, level_.fewest);
    });
    connect(vertical_, &QCheckBox::toggled, this,
            [this](bool on) { propose(level_.size, on, level_.fewest); });
    connect(fewest_, &QCheckBox::toggled, this,
            [this](bool on) { propose(level_.size, level_.vertical, on); });
}

void RulesForm::retranslate() {
    const auto name = [this](QSpinBox* box, const QString& text) {
        qobject_cast<QLabel*>(form_->labelForField(box))->setText(text);
        box->setAccessibleName(text);
    };
    name(moves_, tr("Moves"));
    name(columns_, tr("Columns"));
    name(rows_, tr("Rows"));
    preset_->setAccessibleName(tr("Rules"));
    preset_->setPlaceholderText(tr("Your own rules"));
    preset_->setItemText(0, tr("Contest rules, 5×7"));
    preset_->setItemText(1, tr("Move the Box, 7×9"));
    vertical_->setText(tr("Vertical moves"));
    vertical_->setToolTip(tr("A block may also swap with the block above it."));
    fewest_->setText(tr("Fewest moves"));
    fewest_->setToolTip(tr("Find the shortest solution, not one of exactly so many moves."));
}

void RulesForm::propose(Size size, bool vertical, bool fewest) {
    Columns columns = columnsOf(level_.size, level_.board);
    columns.resize(size.width);
    for (std::vector<Colour>& column : columns)
        column.resize(std::min<std::size_t>(column.size(), size.height));
    if (const Level level{boardOf(size, columns), size, level_.moves, vertical, fewest}; level != level_)
        emit edited(level);
}

} // namespace huisu::mayan

#include "moc_rules_form.cpp"
