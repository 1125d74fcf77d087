#pragma once

#include "ui/widgets/banner.h"

// What follows from the state of a workspace.
namespace huisu {

class Actions;
class Workspace;

/// Enables the commands that can be carried out, and checks the mode's.
void updateCommands(const Workspace& workspace, const Actions& actions);
/// What the banner says.
Notice noticeOf(const Workspace& workspace);

} // namespace huisu
