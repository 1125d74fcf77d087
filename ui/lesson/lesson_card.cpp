#include "ui/lesson/lesson_card.h"

#include "core/workspace/lesson_session.h"
#include "ui/tree/option_marks.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/drawing.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace huisu {

/// A button whose text wraps, after its option's badge.
class OptionButton : public QPushButton {
public:
    OptionButton(std::size_t option, QWidget* parent)
        : QPushButton(parent), option_(option), label_(plainLabel(this)) {
        setObjectName(QString("option-") + Question::letterOf(option));
        setShortcut(QKeySequence(Question::letterOf(option)));
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        (new QHBoxLayout(this))->addWidget(label_);
    }

    void show(const QString& text, double scale) {
        badgeSide_ = 20 * scale;
        label_->setText(text);
        scaleFont(label_, 1.2 * scale);
        layout()->setContentsMargins(qRound(badgeSide_) + 14, 4, 6, 4);
        setAccessibleName(text);
        setVisible(true);
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QPushButton::paintEvent(event);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        paintBadge(painter, squareAt({7 + badgeSide_ / 2, height() / 2.0}, badgeSide_), option_,
                   Theme::current());
    }

private:
    std::size_t option_;
    QLabel* label_;
    double badgeSide_ = 0;
};

namespace {

constexpr int kLongestNote = 2000;

QLabel* boldLabel(QWidget* parent) {
    QLabel* label = plainLabel(parent);
    QFont font = label->font();
    font.setWeight(QFont::DemiBold);
    label->setFont(font);
    return label;
}

void showText(QLabel* label, const QString& text) {
    label->setText(withWholeEquations(text));
    label->setVisible(!text.isEmpty());
}

} // namespace

LessonCard::LessonCard(LessonSession& lesson, const Actions& actions, QWidget* parent)
    : QWidget(parent),
      lesson_(lesson),
      place_(plainLabel(this, "muted")),
      back_(sideButton("lessonBack", {}, this)),
      next_(sideButton("lessonNext", {}, this)),
      leave_(sideButton("lessonLeave", {}, this)),
      body_(new QWidget),
      scroller_(new QScrollArea(this)),
      heading_(boldLabel(body_)),
      note_(plainLabel(body_)),
      question_(boldLabel(body_)),
      hint_(plainLabel(body_, "muted")),
      verdict_(boldLabel(body_)),
      answer_(boldLabel(body_)),
      explanation_(plainLabel(body_)) {
    setObjectName("lessonCard");
    for (const auto& [label, name] : {std::pair(place_, "lessonPlace"),
                                      {note_, "lessonNote"},
                                      {question_, "question"},
                                      {verdict_, "questionVerdict"},
                                      {answer_, "questionAnswer"},
                                      {explanation_, "explanation"}})
        label->setObjectName(name);
    next_->setProperty("role", "primary");
    scroller_->setObjectName("lessonText");
    scroller_->setWidgetResizable(true);
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller_->setWidget(body_);

    auto* text = new QVBoxLayout(body_);
    text->setContentsMargins({});
    text->setSpacing(4);
    text->addWidget(heading_);
    text->addWidget(note_);
    text->addWidget(question_);
    for (std::size_t option = 0; option < Question::kMostOptions; ++option) {
        text->addWidget(options_.emplace_back(new OptionButton(option, body_)));
        connect(options_.back(), &QPushButton::clicked, this, [this, option] { lesson_.answer(option); });
    }
    text->addWidget(hint_);
    text->addWidget(verdict_);
    text->addWidget(answer_);
    text->addWidget(explanation_);
    auto* top = new QHBoxLayout;
    top->addWidget(place_, 1);
    for (QPushButton* button : {leave_, back_, next_}) {
        button->setFocusPolicy(Qt::TabFocus);
        top->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 12, 16, 12);
    layout->addLayout(top);
    layout->addWidget(scroller_);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    for (const auto& [button, command] :
         {std::pair(back_, Command::PreviousStop), {next_, Command::NextStop}, {leave_, Command::Present}})
        connect(button, &QPushButton::clicked, actions[command], &QAction::trigger);
    connect(&lesson, &LessonSession::changed, this, &LessonCard::refresh);
    keepTranslated(this, [this] { refresh(); });
}

void LessonCard::setScale(double factor) {
    scale_ = factor;
    for (QWidget* widget : QWidgetList{place_, back_, next_, leave_, hint_})
        scaleFont(widget, 1.1 * factor);
    for (QLabel* label : {heading_, note_, question_, verdict_, answer_, explanation_})
        scaleFont(label, 1.4 * factor);
    refresh();
}

void LessonCard::refresh() {
    const LessonStop* stop = lesson_.stop();
    const QString count = tr("%1 of %2").arg(lesson_.current().value_or(-1) + 1).arg(lesson_.stopCount());
    const QString title = shortened(lesson_.document().title());
    place_->setText(title.isEmpty() ? count : tr("%1 · %2").arg(count, title));
    leave_->setText(tr("Leave"));
    back_->setText(tr("Back"));
    back_->setEnabled(lesson_.current() > 0);
    next_->setText(nextText());
    next_->setEnabled(!lesson_.isAtEnd());
    // An open question is what the learner should press, and not this.
    setRole(next_, lesson_.awaitsAnswer() || lesson_.isAtEnd() ? "" : "primary");

    Note note = stop != nullptr ? Note::of(shortened(stop->note, kLongestNote)) : Note();
    if (lesson_.isRunningThere())
        note = {{}, tr("Watch the search run on. You need not read every step: it will pause by itself.")};
    else if (lesson_.isOnTheWay())
        note = {{}, tr("The board now shows something other than the lesson.")};
    showText(heading_, note.heading);
    showText(note_, note.text);
    showQuestion();
    fit();
}

void LessonCard::showQuestion() {
    const std::optional<Question>& question = lesson_.question();
    const bool isOpen = lesson_.awaitsAnswer();
    showText(question_, question ? question->text : QString());
    for (std::size_t option = 0; option < options_.size(); ++option) {
        if (isOpen && option < question->options.size())
            options_[option]->show(question->options[option].text, scale_);
        else
            options_[option]->hide();
    }
    const bool isInTree = isOpen && question->options.front().node;
    showText(hint_, isInTree ? tr("Click your answer here, or its badge in the tree.") : QString());
    const bool isAnswered = question && !isOpen;
    showText(verdict_, isAnswered ? question->verdictOn(lesson_.given()) : QString());
    showText(answer_, isAnswered ? question->answer() : QString());
    // One that has evidence is the story of the step that is now on the board, and is told there.
    showText(explanation_, isAnswered && question->evidence.isEmpty() ? question->explanation : QString());
    setRole(verdict_,
            isAnswered && lesson_.given().value_or(question->right) != question->right ? "wrong" : "right");
}

QString LessonCard::nextText() const {
    if (lesson_.isOnTheWay())
        return lesson_.isRunningThere() ? tr("Skip ahead") : tr("Return to it");
    if (lesson_.awaitsAnswer())
        return tr("Show the answer");
    if (lesson_.isAtEnd())
        return tr("The end");
    return lesson_.current() == lesson_.stopCount() - 1 ? tr("Finish") : tr("Continue");
}

/// As tall as its text, and it scrolls sooner than take most of the tree's room.
void LessonCard::fit() {
    constexpr double kLargestShare = 0.45;
    const QMargins margins = layout()->contentsMargins();
    const int needed = body_->layout()->totalHeightForWidth(width() - margins.left() - margins.right());
    const int most = qRound(kLargestShare * window()->height());
    scroller_->setVerticalScrollBarPolicy(needed > most ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    scroller_->setFixedHeight(std::clamp(needed, 0, most));
}

void LessonCard::resizeEvent(QResizeEvent* /*event*/) {
    fit();
}

void LessonCard::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    drawRounded(painter, QRectF(rect()).adjusted(6.5, 4.5, -6.5, -2.5), 9,
                mixed(theme.surface, theme.accent, 0.08), QPen(theme.accent));
}

} // namespace huisu

#include "moc_lesson_card.cpp"
