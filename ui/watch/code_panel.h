#pragma once

#include "core/explore/explorer.h"

#include <QPlainTextEdit>

namespace huisu {

class Workspace;

/// The search as a contestant would write it, with the current line lit.
class CodePanel : public QPlainTextEdit {
    Q_OBJECT

public:
    CodePanel(Workspace& workspace, QWidget* parent);

    void setScale(double factor);

protected:
    void changeEvent(QEvent* event) override;

private:
    void showSettings(const Kind& kind, const Settings& settings);
    void listCode();

    std::vector<CodeLine> lines_;
};

} // namespace huisu
