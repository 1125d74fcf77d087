#pragma once

namespace huisu {

class Actions;
class Stage;
class Workspace;

/// Connects the commands that hand the current puzzle to something else: exports, the clipboard, tools and
/// help.
void connectToolCommands(Workspace& workspace, const Actions& actions, Stage& stage);

} // namespace huisu
