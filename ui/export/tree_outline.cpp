#include "ui/export/tree_outline.h"

#include "core/contract/puzzle.h"
#include "core/contract/search.h"
#include "core/language/tr.h"
#include "ui/export/steps.h"
#include "ui/widgets/drawing.h"

namespace huisu {

namespace {

void markSolved(std::vector<TreeOutline::Node>& nodes, int index) {
    for (; index >= 0; index = nodes[index].parent)
        nodes[index].fate = Fate::Solved;
}

/// Graphviz reads backslashes and HTML entities even inside quotes.
QString dotString(QString text) {
    return '"' +
           text.replace('\\', R"(\\)").replace('"', R"(\")").replace('&', "&amp;").replace('\n', R"(\n)") +
           '"';
}

QString dotAttributes(const TreeOutline::Node& node, const Kind& kind) {
    static constexpr std::array kClasses = {"unfinished", "cut", "exhausted", "fruitful"};
    QString name = kClasses.at(static_cast<std::size_t>(node.fate));
    QString label = node.parent < 0 ? "start" : node.label;
    QString shape;
    if (node.fate == Fate::Cut) {
        label += '\n' + cutName(kind, node.verdict.technique);
        shape = ", shape=octagon, style=filled";
    } else if (node.verdict.kind == Verdict::Solved) {
        name = "solved";
        label += node.verdict.score == 0 ? QString() : '\n' + QString::number(node.verdict.score);
        shape = ", peripheries=2";
    } else if (node.fate == Fate::OnPath) {
        shape = R"(, style="filled,rounded,dashed")";
    }
    const QColor colour = TreePicture::colourOf(node.fate, Theme::light());
    return QString(R"(label=%1, class=%2, color="%3", fillcolor="%4"%5)")
        .arg(dotString(label), name, colour.name(), mixed(Qt::white, colour, 0.12).name(), shape);
}

} // namespace

QString TreeOutline::remark() const {
    if (!capped)
        return {};
    return Tr::tr("The cap on nodes, %1, was reached: the search goes on beyond them.")
        .arg(fullCount(nodes.size()));
}

Result<TreeOutline> outlineTree(const ExportRequest& request, const Progress& progress) {
    const std::unique_ptr<Search> search = request.puzzle->search(request.settings);
    TreeOutline tree{{{}}};
    int current = 0;
    while (current >= 0 && !tree.capped) {
        if (!progress.goesOn(static_cast<double>(tree.nodes.size()) / static_cast<double>(request.cap)))
            return cancelled();
        const Step step = search->advance();
        TreeOutline::Node& node = tree.nodes[current];
        if (step.kind == StepKind::Cut) {
            node.fate = Fate::Cut;
            node.verdict = step.verdict;
        } else if (step.kind == StepKind::Solution) {
            node.verdict = step.verdict;
            markSolved(tree.nodes, current);
        } else if (step.kind != StepKind::Try) {
            node.fate = node.fate == Fate::OnPath ? Fate::Exhausted : node.fate;
            current = step.kind == StepKind::End ? -1 : node.parent;
        } else if (tree.nodes.size() < request.cap) {
            tree.nodes.push_back({request.puzzle->label(step.choice), current, step.depth});
            current = static_cast<int>(tree.nodes.size()) - 1;
        } else {
            tree.capped = true;
        }
    }
    return tree;
}

QByteArray toDot(const TreeOutline& tree, const ExportRequest& request) {
    QString label = request.title.isEmpty() ? request.puzzle->kind().id() : request.heading();
    if (tree.capped)
        label += QString("\ncapped at %1 nodes").arg(tree.nodes.size());
    QString dot = "digraph search {\n  graph [label=" + dotString(label) +
                  R"(, labelloc=t, fontname="sans-serif", ordering=out, rankdir=LR, nodesep=0.1];
  node [shape=box, style="filled,rounded", fontname="sans-serif", fontsize=11, height=0.3];
  edge [arrowhead=none, color=gray60];
)";
    int index = 0;
    for (const TreeOutline::Node& node : tree.nodes) {
        dot +=
            QString("  n%1 [%2];\n").arg(QString::number(index), dotAttributes(node, request.puzzle->kind()));
        if (node.parent >= 0)
            dot += QString("  n%1 -> n%2;\n").arg(node.parent).arg(index);
        ++index;
    }
    return (dot + "}\n").toUtf8();
}

} // namespace huisu
