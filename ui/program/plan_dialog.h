#pragma once

class QDialog;
class QWidget;

namespace huisu {

class Workspace;

/// Asks how a program is to be run and on what, and then tests it. It is not yet shown.
QDialog* createPlanDialog(Workspace& workspace, QWidget* parent);

} // namespace huisu
