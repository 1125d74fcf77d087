#include "ui/lesson/lesson_panel.h"

#include "core/workspace/lesson_session.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMouseEvent>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QStandardItemModel>
#include <QToolButton>

namespace huisu {

namespace {

/// A longer text is shown short and cannot be edited, since laying it out would block the window.
constexpr int kLongestEdited = 20'000;

const char* iconOf(Task task) {
    switch (task) {
    case Task::Look: return "bookmark";
    case Task::Compare: return "compare";
    case Task::Play: return "hand";
    default: return "question";
    }
}

QString withItsOptions(const Question& question) {
    QString text = question.text;
    for (std::size_t option = 0; option < question.options.size(); ++option)
        text += (option == question.right ? "\n✓ " : "\n✗ ") + question.options[option].text;
    return text;
}

} // namespace

LessonPanel::LessonPanel(LessonSession& lesson, const Actions& actions, QWidget* parent)
    : QWidget(parent),
      lesson_(lesson),
      heading_(plainLabel(this, "heading")),
      title_(new QLineEdit(this)),
      list_(new QListWidget(this)),
      up_(new QAction(iconNamed("up"), {}, this)),
      down_(new QAction(iconNamed("down"), {}, this)),
      remove_(new QAction(iconNamed("clear"), {}, this)),
      task_(new QComboBox(this)),
      question_(plainLabel(this, "muted")),
      note_(new QPlainTextEdit(this)) {
    setObjectName("lessonPanel");
    makePanel(this);
    makePanel(list_);
    for (const auto& [part, name] :
         std::initializer_list<std::pair<QObject*, const char*>>{{title_, "lessonTitle"},
                                                                 {list_, "stops"},
                                                                 {up_, "stopUp"},
                                                                 {down_, "stopDown"},
                                                                 {remove_, "removeStop"},
                                                                 {task_, "stopTask"},
                                                                 {question_, "stopQuestion"},
                                                                 {note_, "stopNote"}})
        part->setObjectName(name);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    task_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    note_->setTabChangesFocus(true);
    for (const auto& [action, keys] : {std::pair(up_, "Alt+Up"), {down_, "Alt+Down"}, {remove_, "Del"}}) {
        action->setShortcut(QKeySequence(keys));
        action->setShortcutContext(Qt::WidgetShortcut);
        list_->addAction(action);
    }
    layOut(actions);
    connectEdits();
    connect(&lesson, &LessonSession::changed, this, &LessonPanel::refresh);
    keepTranslated(this, [this] {
        heading_->setText(tr("Lesson"));
        title_->setPlaceholderText(tr("Title of the lesson"));
        title_->setAccessibleName(title_->placeholderText());
        list_->setAccessibleName(tr("Stops"));
        task_->setAccessibleName(tr("What the learner does at this stop"));
        task_->setToolTip(task_->accessibleName());
        note_->setPlaceholderText(tr("Your note, which learners read first"));
        note_->setAccessibleName(note_->placeholderText());
        labelAction(up_, tr("Move the stop up"));
        labelAction(down_, tr("Move the stop down"));
        labelAction(remove_, tr("Remove the stop"));
        refresh();
    });
}

QSize LessonPanel::sizeHint() const {
    constexpr int kShareOfTheWindow = 5;
    return {window()->width() / kShareOfTheWindow, QWidget::sizeHint().height()};
}

void LessonPanel::layOut(const Actions& actions) {
    constexpr int kNarrowest = 220;
    setMinimumWidth(kNarrowest);
    const auto worded = [&](Command command, const char* role) {
        QToolButton* button = buttonFor(actions[command], this, Qt::ToolButtonTextOnly);
        button->setProperty("role", role);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        return button;
    };
    auto* top = new QHBoxLayout;
    top->addWidget(heading_, 1);
    top->addWidget(buttonFor(actions[Command::CloseLesson], this));
    auto* edits = new QHBoxLayout;
    edits->setSpacing(0);
    edits->addWidget(worded(Command::AddStop, "outlined"));
    edits->addStretch();
    for (QAction* action : {up_, down_, remove_})
        edits->addWidget(buttonFor(action, this));
    auto* uses = new QHBoxLayout;
    uses->addWidget(worded(Command::HandOut, "outlined"));
    uses->addWidget(worded(Command::Save, "outlined"));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 9, 6, 9);
    layout->addLayout(top);
    layout->addWidget(title_);
    layout->addWidget(list_, 3);
    layout->addLayout(edits);
    layout->addWidget(task_);
    layout->addWidget(question_);
    layout->addWidget(note_, 2);
    layout->addWidget(worded(Command::Present, "primary"));
    layout->addLayout(uses);
    for (QWidget* scrolling : QWidgetList{list_, note_})
        scrolling->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void LessonPanel::connectEdits() {
    connect(up_, &QAction::triggered, this, [this] { lesson_.moveStop(*lesson_.current() - 1); });
    connect(down_, &QAction::triggered, this, [this] { lesson_.moveStop(*lesson_.current() + 1); });
    connect(remove_, &QAction::triggered, &lesson_, &LessonSession::removeStop);
    // The mouse visits on its release, since a question about a drawing may come up.
    connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (QGuiApplication::mouseButtons() == Qt::NoButton)
            visit(row);
    });
    connect(list_, &QListWidget::activated, this, [this](const QModelIndex& index) { visit(index.row()); });
    list_->viewport()->installEventFilter(this);
    connect(task_, &QComboBox::activated, this, [this] {
        LessonStop stop = *lesson_.stop();
        stop.task = static_cast<Task>(task_->currentIndex());
        lesson_.changeStop(stop);
    });
    connect(title_, &QLineEdit::textEdited, this, [this](const QString& text) {
        const QScopedValueRollback editing(isEditing_, true);
        Lesson lesson = *lesson_.document().lesson();
        lesson.title = text;
        lesson_.document().edit(std::move(lesson), goesOnTyping(title_));
    });
    connect(note_, &QPlainTextEdit::textChanged, this, [this] {
        const QScopedValueRollback editing(isEditing_, true);
        LessonStop stop = *lesson_.stop();
        stop.note = note_->toPlainText();
        lesson_.changeStop(stop, goesOnTyping(note_));
    });
}

bool LessonPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseButtonRelease) {
        const int row = list_->indexAt(static_cast<QMouseEvent*>(event)->pos()).row();
        QMetaObject::invokeMethod(this, [this, row] { visit(row); }, Qt::QueuedConnection);
    } else if (event->type() == QEvent::Resize) {
        // The list has not yet laid out its rows for the new size.
        QMetaObject::invokeMethod(
            this, [this] { list_->scrollTo(list_->currentIndex()); }, Qt::QueuedConnection);
    }
    return false;
}

void LessonPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
    list_->scrollTo(list_->currentIndex());
}

void LessonPanel::visit(int row) {
    if (row < 0 || row >= lesson_.stopCount())
        return listStops();
    lesson_.visit(row);
    // Another board would keep the focus, and with it the list's keys.
    list_->setFocus();
}

bool LessonPanel::goesOnTyping(const QWidget* field) {
    return std::exchange(typingIn_, field) == field;
}

void LessonPanel::refresh() {
    if (!isVisible())
        return;
    const LessonStop* stop = lesson_.stop();
    listStops();
    if (isEditing_)
        return;
    typingIn_ = nullptr;
    listTasks();
    const std::optional<Question>& question = lesson_.foreseenQuestion();
    question_->setText(question ? withItsOptions(*question) : QString());
    question_->setVisible(question.has_value());
    const QString title = lesson_.document().title();
    title_->setReadOnly(title.size() > kLongestEdited);
    if (const QString shown = shortened(title, kLongestEdited); shown != title_->text())
        title_->setText(shown);
    const QSignalBlocker quiet(note_);
    const QString note = stop != nullptr ? stop->note : QString();
    note_->setReadOnly(note.size() > kLongestEdited);
    if (const QString shown = shortened(note, kLongestEdited); shown != note_->toPlainText())
        note_->setPlainText(shown);
    for (QWidget* field : QWidgetList{task_, note_})
        field->setEnabled(stop != nullptr);
    up_->setEnabled(lesson_.current() > 0);
    down_->setEnabled(stop != nullptr && *lesson_.current() + 1 < lesson_.stopCount());
    remove_->setEnabled(stop != nullptr);
}

/// The rows are kept, since this may be called from the click on one.
void LessonPanel::listStops() {
    const QSignalBlocker quiet(list_);
    while (list_->count() > lesson_.stopCount())
        delete list_->takeItem(list_->count() - 1);
    for (int row = 0; row < lesson_.stopCount(); ++row) {
        const LessonStop& stop = lesson_.document().lesson()->stops[row];
        QListWidgetItem* item = row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
        const Note note = Note::of(shortened(stop.note));
        const QString gist = (note.heading.isEmpty() ? note.text : note.heading).simplified();
        item->setText(
            QString("%1. %2").arg(row + 1).arg((gist + QChar::LineSeparator + summaryOf(stop)).trimmed()));
        item->setToolTip(summaryOf(stop));
        item->setIcon(iconNamed(iconOf(stop.task), &Theme::accent));
    }
    list_->setCurrentRow(lesson_.current().value_or(-1));
}

void LessonPanel::listTasks() {
    const std::array<QString, kTasks.size()> titles{tr("Show this step"),
                                                    tr("Ask: which choice is next?"),
                                                    tr("Ask: does it give up here?"),
                                                    tr("Ask: where does it go back?"),
                                                    tr("Compare the techniques that are on"),
                                                    tr("Let them try the puzzle")};
    const LessonStop* stop = lesson_.stop();
    task_->clear();
    for (const Task task : kTasks) {
        task_->addItem(iconNamed(iconOf(task)), titles[static_cast<std::size_t>(task)]);
        if (stop != nullptr && !stop->allows(task))
            static_cast<QStandardItemModel*>(task_->model())->item(task_->count() - 1)->setEnabled(false);
    }
    task_->setCurrentIndex(stop != nullptr ? static_cast<int>(stop->task) : -1);
}

} // namespace huisu

#include "moc_lesson_panel.cpp"
