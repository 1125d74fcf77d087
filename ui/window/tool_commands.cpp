#include "ui/window/tool_commands.h"

#include "core/language/tr.h"
#include "core/workspace/watch_session.h"
#include "core/workspace/workspace.h"
#include "ui/board/board_view.h"
#include "ui/compare/compare_dialog.h"
#include "ui/compare/race_dialog.h"
#include "ui/export/export.h"
#include "ui/export/figure.h"
#include "ui/puzzles/puzzles.h"
#include "ui/tools/tools.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/window/help.h"
#include "ui/window/stage.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

namespace huisu {

namespace {

ExportSubject exportSubjectOf(Workspace& workspace) {
    const std::optional<Report>& report = workspace.answerSession().report();
    // An animation that began at the last step would have nothing to show.
    const Step watched = workspace.state().mode() == Mode::Watch ? workspace.watchSession().step() : Step();
    const bool hasAnswer = report && !report->settings.counting;
    return {workspace.puzzle(),
            workspace.document().title(),
            workspace.settings(),
            hasAnswer ? std::optional(report->outcome) : std::nullopt,
            watched.kind == StepKind::End ? 0 : watched.number,
            workspace.lessonSession().document().lesson().value_or(Lesson())};
}

QImage pictureOfBoard(const Workspace& workspace, const Stage& stage) {
    constexpr double kLongestSide = 1400;
    const Scene& scene = stage.board()->scene();
    const Painter& painter = painterOf(*workspace.puzzle());
    const Figure figure = sceneFigure(painter, scene, Theme::current());
    const double scale = qMax(painter.smallestScale(), kLongestSide / qMax(figure.width(), figure.height()));
    return figure.scaled(scale).on(Theme::current().surface).toImage();
}

} // namespace

void connectToolCommands(Workspace& workspace, const Actions& actions, Stage& stage) {
    QWidget* window = stage.window();
    const auto opens = [&](Command command, const std::function<QDialog*()>& create) {
        actions.on(command, &workspace, [create, &workspace, command] {
            // A number that the command committed may have left a draft.
            if (!workspace.state().allows(command))
                return;
            workspace.watchSession().pause();
            openDialog(create());
        });
    };
    const auto announce = [&workspace](const QString& path) {
        workspace.notify(
            {Notice::Success, Tr::tr("Exported to %1").arg(QDir::toNativeSeparators(path)), path});
    };
    for (const Command command : {Command::Export, Command::HandOut}) {
        opens(command, [=, &workspace] {
            ExportSubject subject = exportSubjectOf(workspace);
            subject.offersOnlyLesson = command == Command::HandOut;
            return createExportDialog(subject, announce, window);
        });
    }
    opens(Command::Compare, [&workspace, window] {
        return new CompareDialog(workspace.puzzle(), workspace.settings(), window);
    });
    opens(Command::Race,
          [&workspace, window] { return new RaceDialog(workspace.puzzle(), workspace.settings(), window); });
    const auto replace = [&workspace](const PuzzlePtr& puzzle) { workspace.replacePuzzle(puzzle); };
    opens(Command::CheckAnswer, [&workspace, window] {
        return createCheckDialog(workspace.puzzle(), workspace.settings().memoryCap, window);
    });
    // It takes the rules of the drawing, which those of a game differ from.
    opens(Command::Generate,
          [=, &workspace] { return createGenerateDialog(workspace.document().puzzle(), replace, window); });
    opens(Command::Rules, [&workspace, window] { return Help::rules(workspace.document().kind(), window); });
    opens(Command::Shortcuts, [window] { return Help::shortcuts(window); });
    opens(Command::About, [window] { return Help::about(window); });
    actions.on(Command::Print, &workspace,
               [&workspace, window] { printHandout(exportSubjectOf(workspace), window); });

    QClipboard* clipboard = QGuiApplication::clipboard();
    actions.on(Command::CopyPuzzle, &workspace,
               [&workspace, clipboard] { clipboard->setText(workspace.puzzle()->text()); });
    actions.on(Command::CopyPicture, &workspace,
               [&workspace, &stage, clipboard] { clipboard->setImage(pictureOfBoard(workspace, stage)); });
    actions.on(Command::CopyAnswer, &workspace, [&workspace, clipboard] {
        if (workspace.state().allows(Command::CopyAnswer))
            clipboard->setText(workspace.answerSession().contestText());
    });
}

} // namespace huisu
