#pragma once

#include "core/workspace/answer_session.h"
#include "core/workspace/document.h"
#include "core/workspace/lesson_session.h"
#include "core/workspace/play_session.h"
#include "core/workspace/program_session.h"
#include "core/workspace/state.h"
#include "core/workspace/watch_session.h"

namespace huisu {

/// The window without its widgets. It carries out commands, and after each change publishes the WindowState
/// that the views follow. Each kind of puzzle has a document and a game of its own, so switching loses
/// nothing.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();

    [[nodiscard]] const WindowState& state() const { return state_; }
    /// The one on the board.
    [[nodiscard]] const Scene& scene() const;

    /// Calls `show(now, before)` at once, with an empty state before, and then at each change.
    template <class Show>
    void follow(const QObject* view, Show show) const {
        show(state_, WindowState());
        connect(this, &Workspace::changed, view, std::move(show));
    }

    /// Does nothing for a command that is barred. Dialogs and the clipboard are left to the views.
    void perform(Command command);
    /// Turns to a kind's document, and to what the user was doing with it.
    void selectKind(const Kind& kind);
    /// Opens the puzzle in its kind's document, and the lesson if there is one, which then owns the file.
    void open(const Contents& contents, const StoredFile& file = {});
    /// Puts a puzzle into its kind's document, as an edit that can be undone.
    void replacePuzzle(const PuzzlePtr& puzzle);
    /// Goes to a place in the search of the drawing.
    void watchAt(const Waypoint& waypoint);
    /// Turns to the user's program, and tests it. See ProgramSession::test().
    void testProgram(const ProgramPlan& plan, bool showsDrawing = false);
    void setPresenting(bool presenting);
    void showSolution(int index);
    void showMove(int index);
    void setMemoryCap(std::size_t bytes);
    /// Stands in the banner until something else happens.
    void notify(const Notice& notice);
    /// Says everything again, in the current language.
    void retell();

    [[nodiscard]] const Activity& activity() const { return desk_->activity; }
    [[nodiscard]] Mode mode() const { return modeOf(activity()); }
    [[nodiscard]] bool isPresenting() const { return isPresenting_; }
    /// Null unless that is what is watched.
    [[nodiscard]] PuzzlePtr restOfGame() const;
    /// The rest of a game that is watched, the puzzle on which a program is shown, or else the drawing.
    [[nodiscard]] PuzzlePtr puzzle() const;
    [[nodiscard]] Settings settings() const;

    /// What Save saves: the lesson while one is open, and otherwise the drawing.
    [[nodiscard]] Work& work() const;
    /// Whether replacing it would lose something. A drawing without a file is safe in the lesson's stops.
    [[nodiscard]] bool isAtRisk(const Work& work) const;
    /// What Undo or Redo acts on: the lesson's or the drawing's. Null where it is a move.
    [[nodiscard]] QUndoStack* editsFor(Command command) const;
    [[nodiscard]] Document& document() const { return desk_->document; }
    [[nodiscard]] Document& documentOf(const Kind& kind) const { return deskOf(kind).document; }
    [[nodiscard]] std::vector<Document*> documents() const;
    [[nodiscard]] PlaySession& playSession() const { return desk_->play; }
    [[nodiscard]] PlaySession& playSessionOf(const Kind& kind) const { return deskOf(kind).play; }
    [[nodiscard]] WatchSession& watchSession() { return watch_; }
    [[nodiscard]] const WatchSession& watchSession() const { return watch_; }
    [[nodiscard]] AnswerSession& answerSession() { return answer_; }
    [[nodiscard]] const AnswerSession& answerSession() const { return answer_; }
    [[nodiscard]] ProgramSession& programSession() { return program_; }
    [[nodiscard]] const ProgramSession& programSession() const { return program_; }
    [[nodiscard]] LessonSession& lessonSession() const { return *lesson_; }
    /// Of the search and the answer. It gets a scene of another kind only after that kind's state is
    /// published.
    [[nodiscard]] Animator& animator() { return animator_; }

signals:
    void changed(const huisu::WindowState& now, const huisu::WindowState& before);
    void sceneChanged();

private:
    struct Desk {
        explicit Desk(const Kind& kind) : document(kind) {}

        Document document;
        PlaySession play;
        Activity activity;
    };

    [[nodiscard]] Desk& deskOf(const Kind& kind) const;
    void connectDesk(Desk& desk);
    void connectSessions();

    void enter(Desk& desk, const Activity& activity);
    void resume(Desk& desk, const Activity& left);
    [[nodiscard]] Watching toWatch(Watching::Shown shown) const;
    void watch();
    void drive(Command command);
    void solve();
    void turnToAnswer();
    [[nodiscard]] bool showsSolution() const;
    void stop();
    void loadSearch();
    void reloadSearch();
    [[nodiscard]] bool isExamining() const { return mode() == Mode::Program; }
    void examine();

    void reportFailure(const Diagnostic& error);
    void publish();
    void setState(WindowState state);
    void say();

    std::vector<std::unique_ptr<Desk>> desks_;
    Desk* desk_ = nullptr;
    PuzzlePtr subject_; ///< what the search and the answer are about
    std::size_t memoryCap_ = kDefaultMemoryCap;
    WindowState state_;
    bool midChange_ = false; ///< nothing is published until the sessions agree with the activity again
    bool isPresenting_ = false;
    bool lessonChangedLast_ = false;
    Animator animator_;
    WatchSession watch_{animator_};
    AnswerSession answer_{animator_};
    ProgramSession program_{[this](const Kind& kind) { return documentOf(kind).puzzle(); }};
    std::unique_ptr<LessonSession> lesson_ = std::make_unique<LessonSession>(*this);
};

} // namespace huisu
