#include "ui/export/tree_export.h"

#include "ui/export/steps.h"

namespace huisu {

namespace {

/// Graphviz reads backslashes and HTML entities even inside quotes.
QString dotString(QString text) {
    return '"' +
           text.replace('\\', R"(\\)").replace('"', R"(\")").replace('&', "&amp;").replace('\n', R"(\n)") +
           '"';
}

class DotWriter {
public:
    DotWriter(const Puzzle& puzzle, const Tree& tree)
        : puzzle_(puzzle), isCapped_(tree.step.kind != StepKind::End) {
        write(tree.root, -1);
    }

    QString text;

private:
    void write(const TreeNode& node, int parent) {
        const int index = written_++;
        text += QString("  n%1 [%2];\n").arg(QString::number(index), attributesOf(node, parent < 0));
        if (parent >= 0)
            text += QString("  n%1 -> n%2;\n").arg(parent).arg(index);
        for (const TreeNode& child : node.children)
            write(child, index);
    }

    [[nodiscard]] QString attributesOf(const TreeNode& node, bool isRoot) const {
        const Theme& theme = Theme::light();
        const auto [kind, technique, score] = node.subtree.verdict;
        const QString label = isRoot ? "start" : puzzle_.label(node.subtree.choice);
        const auto styled = [&](const QString& remark, const char* name, const QColor& colour,
                                const char* shape = "") {
            return QString(R"(label=%1, class=%2, color="%3", fillcolor="%4"%5)")
                .arg(dotString(remark.isEmpty() ? label : label + '\n' + remark), name, colour.name(),
                     mixed(Qt::white, colour, 0.12).name(), shape);
        };
        if (kind == Verdict::Cut)
            return styled(cutName(puzzle_.kind(), technique), "cut", theme.cut,
                          ", shape=octagon, style=filled");
        if (kind == Verdict::Solved)
            return styled(score == 0 ? QString() : QString::number(score), "solved", theme.solved,
                          ", peripheries=2");
        if (node.subtree.solutions > 0)
            return styled({}, "fruitful", theme.solved);
        if (isCapped_ && node.subtree.lastStep == 0)
            return styled({}, "unfinished", theme.accent, R"(, style="filled,rounded,dashed")");
        return styled({}, "exhausted", theme.muted);
    }

    const Puzzle& puzzle_;
    bool isCapped_;
    int written_ = 0;
};

} // namespace

QByteArray toDot(const Tree& tree, const ExportRequest& request) {
    QString label = request.title.isEmpty() ? request.puzzle->kind().id() : request.heading();
    if (tree.step.kind != StepKind::End)
        label += QString("\ncapped at %1 nodes").arg(tree.census.nodes);
    const QString head = "digraph search {\n  graph [label=" + dotString(label) +
                         R"(, labelloc=t, fontname="sans-serif", ordering=out, rankdir=LR, nodesep=0.1];
  node [shape=box, style="filled,rounded", fontname="sans-serif", fontsize=11, height=0.3];
  edge [arrowhead=none, color=gray60];
)";
    return (head + DotWriter(*request.puzzle, tree).text + "}\n").toUtf8();
}

} // namespace huisu
