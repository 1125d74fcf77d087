#include "ui/tools/wish_form.h"

#include "core/judge/generator.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace huisu {

WishForm::WishForm(const judge::Examiner& examiner, const Options& rules, QWidget* parent)
    : QWidget(parent), form_(new QFormLayout(this)) {
    form_->setContentsMargins({});
    addChoice("solutions", tr("Sol&utions:"),
              {{tr("At least one"), {{"solvable", {}}}},
               {tr("Exactly one"), {{"unique", {}}}},
               {tr("None"), {{"unsolvable", {}}}},
               {tr("Any number"), {}}});
    std::vector<std::pair<QString, Options>> grades{{tr("Any"), {}}};
    for (const judge::Difficulty& difficulty : judge::difficulties())
        grades.push_back({difficulty.title, {{"difficulty", difficulty.name}}});
    addChoice("difficulty", tr("&Difficulty:"), grades);
    addWish({{"contest"}, tr("Within the contest's time for a textbook solver")}, {});
    for (const judge::Wish& wish : examiner.wishes())
        addWish(wish, rules);
}

Options WishForm::wishes() const {
    Options all;
    for (const auto& read : readers_)
        all.insert(read());
    return all;
}

void WishForm::addWish(const judge::Wish& wish, const Options& rules) {
    const QString name = wish.option.name;
    if (wish.option.valueName.isEmpty()) {
        auto* box = new QCheckBox(wish.label, this);
        box->setObjectName(name);
        box->setChecked(rules.contains(name));
        form_->addRow(box);
        connect(box, &QCheckBox::toggled, this, &WishForm::changed);
        readers_.emplace_back([=] { return box->isChecked() ? Options{{name, {}}} : Options(); });
    } else if (wish.highest > 0) {
        const int open = wish.lowest - 1;
        QSpinBox* field =
            numberField(name, open, wish.highest, rules.contains(name) ? rules[name].toInt() : open, this);
        field->setSpecialValueText(tr("Any"));
        form_->addRow(wish.label, field);
        connect(field, &QSpinBox::valueChanged, this, &WishForm::changed);
        readers_.emplace_back([=] {
            return field->value() == open ? Options() : Options{{name, QString::number(field->value())}};
        });
    } else {
        auto* field = new QLineEdit(rules.value(name), this);
        field->setObjectName(name);
        field->setPlaceholderText(wish.option.valueName);
        form_->addRow(wish.label, field);
        connect(field, &QLineEdit::textChanged, this, &WishForm::changed);
        readers_.emplace_back([=] {
            return field->text().trimmed().isEmpty() ? Options() : Options{{name, field->text().trimmed()}};
        });
    }
}

void WishForm::addChoice(const QString& name, const QString& label,
                         const std::vector<std::pair<QString, Options>>& choices) {
    auto* box = new QComboBox(this);
    box->setObjectName(name);
    for (const auto& choice : choices)
        box->addItem(choice.first);
    form_->addRow(label, box);
    connect(box, &QComboBox::currentIndexChanged, this, &WishForm::changed);
    readers_.emplace_back([=] { return choices[box->currentIndex()].second; });
}

} // namespace huisu

#include "moc_wish_form.cpp"
