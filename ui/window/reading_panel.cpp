#include "ui/window/reading_panel.h"

#include "core/workspace/workspace.h"
#include "ui/widgets/controls.h"
#include "ui/window/marked_text.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QEvent>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>

#include <algorithm>

namespace huisu {

namespace {

constexpr std::size_t kMostMessages = 3;
constexpr std::size_t kMostReadings = 5;
constexpr int kReadingPanelWidth = 340;
constexpr int kReadingPanelGap = 10;

} // namespace

ReadingPanel::ReadingPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      workspace_(workspace),
      message_(plainLabel(this)),
      prompt_(plainLabel(this, "muted")),
      buttons_(new QButtonGroup(this)),
      choices_(new QVBoxLayout),
      text_(new MarkedText(this)),
      key_(plainLabel(this)) {
    setObjectName("reading");
    makePanel(this);
    setMinimumWidth(kReadingPanelWidth);
    message_->setObjectName("readingMessages");
    message_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    key_->setTextFormat(Qt::RichText);
    QLabel* heading = plainLabel(this, "heading");
    QPushButton* close = sideButton("closeReading", {}, this);

    auto* top = new QHBoxLayout;
    top->addWidget(heading, 1);
    top->addWidget(close);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(message_);
    layout->addSpacing(kReadingPanelGap);
    layout->addWidget(prompt_);
    layout->addLayout(choices_);
    layout->addSpacing(kReadingPanelGap);
    layout->addWidget(key_);
    layout->addWidget(text_, 1);

    connect(close, &QPushButton::clicked, this, [this] {
        explain(nullptr, 0);
        workspace_.notify({});
    });
    connect(buttons_, &QButtonGroup::idClicked, this, [this](int id) {
        if (readings_[id].puzzle != workspace_.state().drawing)
            workspace_.replacePuzzle(readings_[id].puzzle);
    });
    workspace.follow(this, [this](const WindowState& now, const WindowState& before) {
        if (now.drawing != before.drawing || now.mode() != before.mode())
            refresh();
    });
    keepTranslated(this, [=, this] {
        heading->setText(tr("What Huisu read"));
        close->setText(tr("Close"));
        prompt_->setText(tr("Choose what you meant:"));
        listReadings();
    });
}

void ReadingPanel::explain(std::shared_ptr<const Account> account, std::size_t index) {
    account_ = std::move(account);
    messages_.clear();
    readings_.clear();
    if (account_) {
        const Entry& entry = account_->entries[index];
        hasFailed_ = !entry.puzzle;
        readings_.push_back({{}, entry.puzzle.value_or(workspace_.state().drawing), entry.lines});
        for (const std::vector<Doubt>* doubts : {&entry.doubts, &account_->passedOver}) {
            std::ranges::copy(warningsIn(*doubts), std::back_inserter(messages_));
            for (const Doubt& doubt : *doubts) {
                if (doubt.other && readings_.size() < kMostReadings)
                    readings_.push_back(
                        {doubt.otherName, doubt.other, doubt.otherLines.value_or(entry.lines)});
            }
        }
        std::ranges::sort(messages_, {}, &Diagnostic::place);
        if (hasFailed_)
            messages_.insert(messages_.begin(), entry.puzzle.error());
    }
    listReadings();
}

std::optional<Diagnostic> ReadingPanel::firstWarning() const {
    return messages_.empty() ? std::nullopt : std::optional(messages_.front());
}

void ReadingPanel::listReadings() {
    QStringList paragraphs;
    for (std::size_t index = 0; index < std::min(messages_.size(), kMostMessages); ++index)
        paragraphs << shortened(messages_[index].forWindow(), 300);
    if (messages_.size() > kMostMessages)
        paragraphs << tr("More warnings: %1.").arg(messages_.size() - kMostMessages);
    message_->setText(paragraphs.join("\n\n"));

    qDeleteAll(buttons_->buttons());
    prompt_->setVisible(readings_.size() > 1);
    for (int id = 0; readings_.size() > 1 && id < std::ssize(readings_); ++id) {
        const QString own = hasFailed_ ? tr("Keep the board as it was") : tr("As Huisu read it");
        auto* button =
            new QRadioButton(id == 0 ? own : QString(readings_[id].name).replace(u'&', "&&"), this);
        buttons_->addButton(button, id);
        choices_->addWidget(button);
    }
    refresh();
}

void ReadingPanel::refresh() {
    const WindowState& state = workspace_.state();
    const auto reading = std::ranges::find(readings_, state.drawing, &Reading::puzzle);
    const bool isShown = !messages_.empty() && reading != readings_.end() && state.mode() == Mode::Draw;
    setVisible(isShown);
    if (!isShown)
        return;
    const bool isOwn = reading == readings_.begin();
    if (QAbstractButton* button = buttons_->button(static_cast<int>(reading - readings_.begin())))
        button->setChecked(true);
    // The warnings speak of the reader's own reading.
    message_->setEnabled(isOwn);
    const std::vector places(messages_.begin(),
                             messages_.begin() + std::min(messages_.size(), kMostMessages));
    text_->showText(*account_, reading->lines, isOwn && hasFailed_, places);
    key_->setText(text_->key());
}

void ReadingPanel::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && isVisible())
        refresh();
}

} // namespace huisu

#include "moc_reading_panel.cpp"
