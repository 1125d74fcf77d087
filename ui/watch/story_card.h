#pragma once

#include "core/search/step.h"
#include "ui/widgets/theme.h"

#include <QWidget>

class QToolButton;

namespace huisu {

class Actions;
class Workspace;

/// Says what the board shows. A step of a search is told in three parts: what was tried, what came of it with
/// the evidence, and what comes next. A long text shrinks, and only then does the card grow.
class StoryCard : public QWidget {
    Q_OBJECT

public:
    StoryCard(Workspace& workspace, const Actions& actions, QWidget* parent = nullptr);

    void setScale(double factor);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Part {
        QString heading;
        QColor Theme::* colour = &Theme::muted;
        QString text;
        bool isEvidence = false;
        QRectF box; ///< of the text
    };

    void retell();
    /// Its heading and colour.
    static Part outcomeOf(StepKind kind);
    void addStep(const QString& tried, const Part& outcome, const QStringList& evidence, const Part& next);
    /// Returns the height that the parts take.
    double layOut(int fontSize);
    void fit();

    Workspace& workspace_;
    QToolButton* why_;
    std::vector<Part> parts_;
    QColor Theme::* tone_ = &Theme::line;
    double scale_ = 1;
    int fontSize_ = 0;
};

} // namespace huisu
