#pragma once

#include "core/explore/explorer.h"

#include <QPlainTextEdit>

namespace huisu {

/// The search as a contestant would write it, with the current line lit.
class CodePanel : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit CodePanel(QWidget* parent = nullptr);

    void showSettings(const Kind& kind, const Settings& settings);
    /// Null for no step.
    void showStep(const Snapshot* snapshot);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void changeEvent(QEvent* event) override;

private:
    void listCode();

    std::vector<CodeLine> lines_;
};

} // namespace huisu
