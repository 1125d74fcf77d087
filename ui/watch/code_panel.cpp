#include "ui/watch/code_panel.h"

#include "core/workspace/workspace.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/listing.h"
#include "ui/widgets/theme.h"

#include <QRegularExpression>
#include <QTextBlock>

namespace huisu {

namespace {

/// A cut lights its technique's own line if there is one, and otherwise the general line for cuts.
int litLine(const std::vector<CodeLine>& lines, const Step& step) {
    int lit = -1;
    for (int row = 0; row < std::ssize(lines); ++row) {
        const CodeLine& line = lines[row];
        if (line.litBy != step.kind)
            continue;
        if (step.kind != StepKind::Cut || line.technique == step.verdict.technique)
            return row;
        if (!line.technique && lit < 0)
            lit = row;
    }
    return lit;
}

} // namespace

CodePanel::CodePanel(Workspace& workspace, QWidget* parent) : QPlainTextEdit(parent) {
    setObjectName("code");
    setScale(1);
    workspace.follow(this, [this](const WindowState& now, const WindowState& before) {
        if (now.kind != before.kind || now.settings != before.settings)
            showSettings(*now.kind, now.settings);
    });
    connect(&workspace.watchSession(), &WatchSession::stepped, this, [this](const Snapshot& snapshot) {
        const int row = litLine(lines_, snapshot.step);
        setExtraSelections(bandBehind(this, row, Theme::current().backtrack));
        if (row >= 0)
            setTextCursor(QTextCursor(document()->findBlockByNumber(row))); // scrolls to it
    });
    connect(&workspace.watchSession(), &WatchSession::cleared, this, [this] { setExtraSelections({}); });
    keepTranslated(this, [this] { setAccessibleName(tr("Code")); });
}

void CodePanel::setScale(double factor) {
    makeListing(this, qRound(14 * factor));
}

void CodePanel::showSettings(const Kind& kind, const Settings& settings) {
    lines_ = kind.pseudoCode();
    std::erase_if(lines_, [&](const CodeLine& line) {
        return line.technique && !settings.techniques.has(*line.technique);
    });
    listCode();
}

void CodePanel::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        listCode();
}

void CodePanel::listCode() {
    static const QRegularExpression keyword(R"(\b(auto|bool|continue|false|for|if|int|return|true|void)\b)");
    const QString coloured = QString("<b style='color: %1'>\\1</b>").arg(Theme::current().accent.name());
    clear();
    for (const CodeLine& line : lines_)
        appendHtml("<pre>" + line.text.toHtmlEscaped().replace(keyword, coloured) + "</pre>");
}

} // namespace huisu

#include "moc_code_panel.cpp"
