#include "ui/export/tree_outline.h"

#include "core/contract/puzzle.h"
#include "core/language/tr.h"
#include "ui/widgets/drawing.h"

#include <QFontMetricsF>
#include <QPainterPath>

namespace huisu {

namespace {

constexpr double kPillHeight = 22;
constexpr double kTreeRowPitch = 28;
constexpr double kBranchGap = 20;

struct Pill {
    QRectF box;
    Fate fate;
    QString label;
    QString note; ///< beside a leaf: why it is one
    int parent = -1;
};

QFont pillFont() {
    return pictureFont(13);
}

double pillWidth(const QString& label) {
    return std::ceil(QFontMetricsF(pillFont()).horizontalAdvance(label)) + 20;
}

void paintPill(QPainter& painter, const Pill& pill, const Theme& theme) {
    const QColor colour = TreePicture::colourOf(pill.fate, theme);
    const bool isSolution = pill.fate == Fate::Solved && !pill.note.isEmpty();
    TreePicture::paintShape(painter, pill.box, pill.fate,
                            isSolution ? colour : mixed(theme.surface, colour, 0.12), theme);
    drawLabel(painter, pill.box.adjusted(8, 0, 0, 0), pill.label, pillFont(),
              isSolution ? theme.surface : theme.text, Qt::AlignVCenter);
    drawLabel(painter, pill.box.translated(pill.box.width() + 8, 0), pill.note, pillFont(), colour,
              Qt::AlignLeft | Qt::AlignVCenter);
}

void paintBranches(QPainter& painter, const std::vector<Pill>& pills, const Theme& theme) {
    QPainterPath plain;
    QPainterPath fruitful;
    for (const Pill& pill : pills) {
        if (pill.parent < 0)
            continue;
        const QRectF& above = pills[pill.parent].box;
        const double trunk = above.right() + kBranchGap / 2;
        const double from = above.center().y();
        const double to = pill.box.center().y();
        (pill.fate == Fate::Solved ? fruitful : plain)
            .addPolygon({{above.right(), from}, {trunk, from}, {trunk, to}, {pill.box.left(), to}});
    }
    painter.strokePath(plain, QPen(mixed(theme.line, theme.muted, 0.4), 1.5));
    painter.strokePath(fruitful, QPen(theme.solved, 2.5));
}

Figure pillsFigure(std::vector<Pill> pills, const Theme& theme) {
    QSizeF size(0, 0);
    for (const Pill& pill : pills)
        size = size.expandedTo({pill.box.right() + pillWidth(pill.note), pill.box.bottom()});
    return {size, [pills = std::move(pills), theme](QPainter& painter) {
                paintBranches(painter, pills, theme);
                for (const Pill& pill : pills)
                    paintPill(painter, pill, theme);
            }};
}

QString leafNote(const TreeOutline::Node& node, const std::vector<DescribedTechnique>& techniques) {
    const auto [kind, technique, score] = node.verdict;
    if (kind == Verdict::Cut)
        return technique == kByTheRules ? Tr::tr("Dead end") : techniques[technique].title;
    if (kind == Verdict::Solved)
        return score == 0 ? Tr::tr("Solution") : Tr::tr("Score %1").arg(score);
    return {};
}

std::vector<Pill> placedPills(const TreeOutline& tree, const Kind& kind) {
    const QString start = Tr::tr("Start");
    double width = pillWidth(start);
    for (const TreeOutline::Node& node : tree.nodes)
        width = qMax(width, pillWidth(node.label));
    const std::vector<DescribedTechnique> techniques = kind.techniques();
    std::vector<Pill> pills;
    double top = 0;
    for (const TreeOutline::Node& node : tree.nodes) {
        // A first child stands beside its parent.
        if (node.parent != std::ssize(pills) - 1)
            top += kTreeRowPitch;
        pills.push_back({{node.depth * (width + kBranchGap), top, width, kPillHeight},
                         node.fate,
                         node.parent < 0 ? start : node.label,
                         leafNote(node, techniques),
                         node.parent});
    }
    return pills;
}

Figure treeLegend(bool capped, const Theme& theme) {
    std::vector<Figure> keys;
    const auto add = [&](Fate fate, const QString& label) {
        keys.push_back(pillsFigure({{{0, 0, pillWidth(label), kPillHeight}, fate, label}}, theme));
    };
    add(Fate::Exhausted, Tr::tr("Exhausted"));
    add(Fate::Cut, Tr::tr("Cut"));
    add(Fate::Solved, Tr::tr("Leads to a solution"));
    if (capped)
        add(Fate::OnPath, Tr::tr("Unfinished"));
    return rowOf(std::move(keys), -10);
}

} // namespace

Figure treeSheet(const TreeOutline& tree, const ExportRequest& request) {
    const Theme& theme = request.theme;
    Figure legend = treeLegend(tree.capped, theme);
    Figure nodes = pillsFigure(placedPills(tree, request.puzzle->kind()), theme);
    const double width = qMax(legend.width(), nodes.width());
    legend.size.setWidth(width);
    nodes.size.setWidth(width);
    const QString extent =
        tree.capped ? tree.remark()
                    : Tr::tr("The whole search tree. Nodes: %1.").arg(fullCount(tree.nodes.size()));
    const Figure header =
        columnOf({textFigure(request.heading(), width, {pictureFont(24, QFont::Bold), theme.text}),
                  textFigure(extent, width, {pictureFont(14), theme.muted}), legend},
                 8);
    return columnOf({header, nodes}, 28).padded(28).on(theme.surface);
}

} // namespace huisu
