#include "ui/window/preferences.h"

#include "core/workspace/workspace.h"
#include "ui/board/board_view.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/controls.h"

#include <QActionGroup>
#include <QInputDialog>
#include <QMenu>
#include <QSettings>

namespace huisu {

namespace {

constexpr auto kLanguageKey = "view/language";
constexpr auto kMemoryKey = "search/megabytes";

void bindSwitch(QAction* action, const char* key, bool usual, const std::function<void(bool)>& apply) {
    action->setCheckable(true);
    action->setChecked(QSettings().value(key, usual).toBool());
    apply(action->isChecked());
    QObject::connect(action, &QAction::toggled, action, [key, apply](bool on) {
        QSettings().setValue(key, on);
        apply(on);
    });
}

} // namespace

Preferences::Preferences(Workspace& workspace, const Actions& actions, QWidget* window)
    : QObject(window), languageMenu_(new QMenu(window)) {
    bindSwitch(actions[Command::DarkTheme], "view/dark", Theme::current().isDark,
               [](bool dark) { applyTheme(dark ? Theme::dark() : Theme::light()); });
    bindSwitch(actions[Command::ReducedMotion], "view/reducedMotion", false, BoardView::setReducedMotion);
    if (const qulonglong megabytes = QSettings().value(kMemoryKey).toULongLong(); megabytes > 0)
        workspace.setMemoryCap(megabytes * kMegabyte);
    actions.on(Command::MemoryCap, this, [this, &workspace, window] { askForMemoryCap(workspace, window); });
    fillLanguageMenu();
}

std::optional<Language> Preferences::language() {
    return languageNamed(QSettings().value(kLanguageKey).toString());
}

void Preferences::fillLanguageMenu() {
    auto* group = new QActionGroup(this);
    const auto offer = [&](std::optional<Language> choice, const QString& name) {
        QAction* action = group->addAction(languageMenu_->addAction(name));
        action->setObjectName(choice ? codeOf(*choice) : "systemLanguage");
        action->setCheckable(true);
        action->setChecked(choice == language());
        connect(action, &QAction::triggered, this, [choice] {
            QSettings().setValue(kLanguageKey, choice ? codeOf(*choice) : QString());
            setLanguage(choice.value_or(systemLanguage()));
        });
        return action;
    };
    QAction* system = offer(std::nullopt, {});
    // A language goes by its own name, so that its readers can find it.
    offer(Language::English, "English");
    offer(Language::Chinese, "简体中文");
    keepTranslated(languageMenu_, [this, system] {
        languageMenu_->setTitle(tr("Language / 语言"));
        system->setText(tr("The system's"));
    });
}

void Preferences::askForMemoryCap(Workspace& workspace, QWidget* window) {
    auto* dialog = new QInputDialog(window);
    dialog->setWindowTitle(tr("Memory cap"));
    dialog->setLabelText(
        tr("Megabytes for the search's tables.\nAt the cap a search slows down and stays exact."));
    dialog->setIntRange(1, 1 << 20);
    dialog->setIntValue(static_cast<int>(workspace.settings().memoryCap / kMegabyte));
    connect(dialog, &QInputDialog::intValueSelected, this, [&workspace](int megabytes) {
        QSettings().setValue(kMemoryKey, megabytes);
        workspace.setMemoryCap(megabytes * kMegabyte);
    });
    openDialog(dialog);
}

} // namespace huisu

#include "moc_preferences.cpp"
