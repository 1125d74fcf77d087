#include "ui/puzzles/cryptarithm/editor_tools.h"

#include "ui/puzzles/cryptarithm/editor.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QVBoxLayout>

namespace huisu::cryptarithm {

EditorTools::EditorTools(SumEditor& editor, QWidget* parent)
    : QWidget(parent),
      editor_(editor),
      form_(new QComboBox(this)),
      formLabel_(labelFor(form_, {})),
      base_(numberField("base", kMinBase, kMaxBase, kMinBase, this)),
      baseLabel_(labelFor(base_, {})),
      leadingZeros_(new QCheckBox),
      addWord_(new QPushButton),
      removeWord_(new QPushButton),
      addWorm_(new QPushButton),
      help_(new QLabel) {
    form_->setObjectName("form");
    form_->addItems({QString(), QString(), QString(), QString()});
    base_->setKeyboardTracking(false);
    help_->setWordWrap(true);
    help_->setForegroundRole(QPalette::PlaceholderText);
    arrange();
    keepTranslated(this, [this] { setTexts(); });
    connectControls();
}

QStringList EditorTools::ruleNames(const Options& rules) {
    QStringList names;
    if (rules.contains("base"))
        names << tr("Base %1").arg(rules["base"]);
    if (rules.contains("leading-zeros"))
        names << tr("Leading zeros");
    if (rules.contains("given"))
        names << rules["given"];
    return names;
}

void EditorTools::arrange() {
    constexpr int kGroupGap = 10;
    auto* baseRow = new QHBoxLayout;
    baseRow->addWidget(baseLabel_);
    baseRow->addWidget(base_, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(formLabel_);
    column->addWidget(form_);
    column->addLayout(baseRow);
    column->addWidget(leadingZeros_);
    column->addSpacing(kGroupGap);
    for (QPushButton* button : {addWord_, removeWord_, addWorm_})
        column->addWidget(button);
    column->addSpacing(kGroupGap);
    column->addWidget(help_);
    column->addStretch();
}

void EditorTools::connectControls() {
    connect(&editor_, &SumEditor::draftChanged, this, &EditorTools::showDraft);
    connect(form_, &QComboBox::activated, this, [this] {
        applyRules();
        editor_.setFocus();
    });
    connect(base_, &QSpinBox::valueChanged, this, &EditorTools::applyRules);
    connect(leadingZeros_, &QCheckBox::clicked, this, &EditorTools::applyRules);
    const auto editOnClick = [this](QPushButton* button, const std::function<void(Draft&)>& edit) {
        connect(button, &QPushButton::clicked, this, [this, edit] {
            editor_.setFocus();
            editor_.change(edit);
        });
    };
    editOnClick(addWord_, [](Draft& draft) { draft.addWord(); });
    editOnClick(removeWord_, &Draft::removeWord);
    editOnClick(addWorm_, [](Draft& draft) { draft.type(kWormMark); });
}

void EditorTools::setTexts() {
    formLabel_->setText(tr("Form"));
    form_->setAccessibleName(tr("Form"));
    form_->setItemText(static_cast<int>(Form::Contest), tr("Contest"));
    form_->setItemText(static_cast<int>(Form::Equation), tr("Equation"));
    form_->setItemText(static_cast<int>(Form::Multiplication), tr("Long multiplication"));
    form_->setItemText(static_cast<int>(Form::Division), tr("Long division"));
    baseLabel_->setText(tr("Base"));
    base_->setAccessibleName(tr("Base"));
    leadingZeros_->setText(tr("Leading zeros"));
    addWord_->setText(tr("Add word"));
    removeWord_->setText(tr("Remove word"));
    addWorm_->setText(tr("Lost digit (?)"));
    showDraft();
}

void EditorTools::showDraft() {
    const Spelling& spelling = editor_.draft().spelling();
    const bool hasOwnRules = spelling.form != Form::Contest;
    const QSignalBlocker blocker(base_);
    form_->setCurrentIndex(static_cast<int>(spelling.form));
    base_->setRange(hasOwnRules ? kMinBase : 1, kMaxBase);
    base_->setValue(editor_.base());
    leadingZeros_->setChecked(!hasOwnRules || spelling.leadingZeros);
    for (QWidget* control : std::initializer_list<QWidget*>{base_, leadingZeros_, addWorm_})
        control->setEnabled(hasOwnRules);
    for (QWidget* button : {addWord_, removeWord_})
        button->setVisible(spelling.form <= Form::Equation);
    addWord_->setEnabled(editor_.draft().canAddWord());
    removeWord_->setEnabled(editor_.draft().canRemoveWord());
    help_->setText(helpFor(spelling.form));
}

QString EditorTools::helpFor(Form form) {
    switch (form) {
    case Form::Contest:
        return tr("Type three words of N letters, using the first N capitals. Their length is the base. "
                  "Enter goes to the next word.");
    case Form::Multiplication:
        return tr("Type digits, letters or ? for a lost digit. Enter goes to the next row. Each digit of the "
                  "multiplier gets a row; leave it empty for a 0.");
    case Form::Division:
        return tr("Type digits, letters or ? for a lost digit. Start with the quotient; Enter goes on. Each "
                  "of its digits gets two rows; leave them empty for a 0.");
    case Form::Equation: break;
    }
    return tr("Type letters, digits or ?. Each of + − * / starts a new word, = the result and & another "
              "equation. Brackets work too.");
}

void EditorTools::applyRules() {
    editor_.keepForm();
    editor_.change([this](Draft& draft) {
        const auto form = static_cast<Form>(form_->currentIndex());
        // The rules that the contest imposes do not outlast it.
        const bool keepsRules = (form == Form::Contest) == (draft.spelling().form == Form::Contest);
        draft.setForm(form);
        Spelling spelling = draft.spelling();
        spelling.base = keepsRules ? base_->value() : Spelling().base;
        spelling.leadingZeros = keepsRules && leadingZeros_->isChecked();
        draft.setSpelling(spelling);
    });
}

} // namespace huisu::cryptarithm

#include "moc_editor_tools.cpp"
