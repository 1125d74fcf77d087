#pragma once

#include "ui/play/play_session.h"
#include "ui/playback/answer.h"
#include "ui/workspace/document.h"

namespace huisu {

class Actions;
class BoardView;
class Editor;
class PlayBoard;
class Player;
class Stage;

enum class Mode { Edit, Play, Watch };

/// What the window is doing: which puzzle, in which mode, and so what the stage, the banner and the sentence
/// show. Each kind of puzzle has a document and a game of its own, so switching between them loses nothing.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace(Stage& stage, const Actions& actions);

    [[nodiscard]] Document& document() const { return *desk().document; }
    [[nodiscard]] Document& documentOf(const Kind& kind) const;
    [[nodiscard]] std::vector<Document*> documents() const;
    /// The document's puzzle, or the rest of a game when that is what is watched.
    [[nodiscard]] const PuzzlePtr& puzzle() const { return restOfGame_ ? restOfGame_ : document().puzzle(); }
    [[nodiscard]] bool showsRestOfGame() const { return restOfGame_ != nullptr; }
    [[nodiscard]] PlaySession& session() const { return *desk().session; }
    [[nodiscard]] Settings settings() const;
    [[nodiscard]] Mode mode() const { return mode_; }
    [[nodiscard]] const QString& sentence() const { return sentence_; }
    [[nodiscard]] Stage& stage() const { return stage_; }
    [[nodiscard]] Player& player() const { return *player_; }
    [[nodiscard]] Answer& answer() { return answer_; }
    [[nodiscard]] const Answer& answer() const { return answer_; }

    /// Turns to a kind's document, in the mode in which it was left.
    void selectKind(const Kind& kind);
    /// A draft that cannot be searched stays in Edit.
    void setMode(Mode mode);
    /// Puts a puzzle into its kind's document, as an edit that can be undone.
    void replacePuzzle(const PuzzlePtr& puzzle);
    /// Makes sure that the player has the search, where the puzzle allows one.
    /// While playing, this and solve() take on the rest of the game.
    void watch();
    void solve();
    /// Goes to a place in the search of the document's own puzzle.
    void watchAt(const Position& position);
    /// Shows a scene of the answer. With no time, it is shown at rest.
    void showAnswerScene(const Scene& scene, int milliseconds);
    void setMemoryCap(std::size_t bytes);
    /// Stands in the banner until something else happens.
    void notify(const Notice& notice);

signals:
    /// Another document, puzzle, mode or set of techniques.
    void changed();
    void sentenceChanged(const QString& sentence);
    /// The scene of the answer that is on the board has to be shown again, in another language.
    void answerSceneNeeded();

private:
    struct Desk {
        Document* document;
        Editor* editor;
        PlayBoard* playBoard;
        PlaySession* session;
        bool leftInPlay = false;
    };

    [[nodiscard]] const Desk& desk() const { return desks_[current_]; }
    Desk makeDesk(const Kind& kind);
    void connectCommands();
    void connectSearch();
    void connectPlay();
    void connectGame(const Desk& made);
    void startOver();
    [[nodiscard]] bool takeUpGame();
    void leaveSearch();
    void loadSearch();
    void enter(Mode mode);
    void showOnWatchBoard(const Scene& scene);
    void say(const QString& sentence);
    void retell();
    void refresh();

    Stage& stage_;
    const Actions& actions_;
    BoardView* watchBoard_;
    Player* player_;
    Answer answer_;
    std::vector<Desk> desks_;
    std::size_t current_ = 0;
    Mode mode_ = Mode::Edit;
    PuzzlePtr restOfGame_;
    bool showsAnswer_ = false;
    std::size_t memoryCap_ = kDefaultMemoryCap;
    QString sentence_;
};

} // namespace huisu
