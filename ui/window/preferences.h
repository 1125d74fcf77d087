#pragma once

#include "core/language/tr.h"

#include <QObject>

class QMenu;
class QWidget;

namespace huisu {

class Actions;
class Workspace;

/// The user's lasting choices: theme, motion, language and the memory cap. It applies them, and keeps them.
class Preferences : public QObject {
    Q_OBJECT

public:
    Preferences(Workspace& workspace, const Actions& actions, QWidget* window);

    /// The language chosen in the menu, unless that is "the system's".
    static std::optional<Language> language();
    [[nodiscard]] QMenu* languageMenu() const { return languageMenu_; }

private:
    void fillLanguageMenu();
    void askForMemoryCap(Workspace& workspace, QWidget* window);

    QMenu* languageMenu_;
};

} // namespace huisu
