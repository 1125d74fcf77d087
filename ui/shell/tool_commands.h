#pragma once

class QWidget;

namespace huisu {

class Actions;
class Workspace;

/// Connects the commands that hand the current puzzle to something else: exports, the clipboard, tools and
/// help.
void connectToolCommands(Workspace& workspace, const Actions& actions, QWidget* window);

} // namespace huisu
