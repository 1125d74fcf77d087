#pragma once

#include "core/lessons/tour.h"
#include "core/runner/job.h"
#include "core/workspace/lesson_document.h"

namespace huisu {

class Document;
class Workspace;

/// A drawing or a lesson, as it was before the course. Nested in the session, it is miscompiled by clang 19.
template <class Value>
struct Kept {
    Value value;
    StoredFile file;
    bool isModified = false;
};

/// Making a lesson and walking through it. It puts each stop on the board as a user would, through the
/// workspace. Questions are asked, and the search is run between stops, only while presenting.
class LessonSession : public QObject {
    Q_OBJECT

public:
    explicit LessonSession(Workspace& workspace);

    /// Nothing closes the lesson.
    void open(std::optional<Lesson> lesson, const StoredFile& file = {});
    /// Presents it, from where it was last left. Leaving it untouched brings back all that it replaced.
    void openCourse();
    /// An untouched course follows the language.
    void retell();

    /// What the board shows, after the current stop.
    void addStop();
    /// These three change the current stop.
    void changeStop(const LessonStop& changed, bool continues = false);
    void moveStop(int to);
    void removeStop();

    /// From the current stop, or from the first where that is the last. See visit().
    bool begin();
    /// False where the user keeps the drawing that it would replace.
    bool visit(int index);
    /// Finishes the way to the stop, or else shows its answer, or else goes on.
    void next();
    void previous();
    /// Without an option, the answer is just shown.
    void answer(std::optional<std::size_t> option);
    /// The presentation is over.
    void stopAsking();

    [[nodiscard]] LessonDocument& document() { return document_; }
    [[nodiscard]] const LessonDocument& document() const { return document_; }
    [[nodiscard]] int stopCount() const;
    [[nodiscard]] std::optional<int> current() const { return current_; }
    /// Null where there is no current one.
    [[nodiscard]] const LessonStop* stop() const;
    /// The board does not show the current stop yet, or no longer.
    [[nodiscard]] bool isOnTheWay() const { return stay_.isOnTheWay; }
    [[nodiscard]] bool isRunningThere() const;
    [[nodiscard]] bool isLost() const;
    /// next() has nothing left to do, so a clicker cannot drop a class into its teacher's notes.
    [[nodiscard]] bool isAtEnd() const;
    [[nodiscard]] const std::optional<Question>& question() const { return stay_.question; }
    [[nodiscard]] bool awaitsAnswer() const { return stay_.question && !stay_.isAnswered; }
    [[nodiscard]] std::optional<std::size_t> given() const { return stay_.given; }
    /// What the current stop will ask, while the lesson is being made.
    [[nodiscard]] const std::optional<Question>& foreseenQuestion() const { return stay_.foreseen; }
    /// Nothing unless a comparison is shown, and empty until it is counted.
    [[nodiscard]] const std::optional<std::vector<Trial>>& trials() const { return stay_.trials; }

    /// Asked before a stop replaces a drawing.
    std::function<bool(Document&)> mayReplace = [](Document&) { return true; };

signals:
    void changed();

private:
    /// What has happened at the current stop.
    struct Stay {
        Task task = Task::Look; ///< that the stop had; Undo may change it
        bool isOnTheWay = false;
        bool hasArrived = false;
        std::optional<Question> question;
        std::optional<Question> foreseen;
        bool isAnswered = false;
        std::optional<std::size_t> given;
        std::optional<std::vector<Trial>> trials;
    };

    /// What the course has taken the place of.
    struct Displaced {
        const Kind* kind = nullptr;
        Kept<std::optional<Lesson>> lesson;
        std::vector<Kept<Contents>> drawings;
    };

    [[nodiscard]] bool isUntouchedCourse() const;
    [[nodiscard]] bool isWatching(const LessonStop& stop) const;
    [[nodiscard]] const Landmark* landmarkOf(int index) const;
    [[nodiscard]] bool isKept(const Document& drawing) const;
    void leaveCourse();
    void finishCourse();
    void turnTo(std::optional<int> index);
    void putOnBoard(const LessonStop& stop);
    void compare(const LessonStop& stop);
    void foresee();
    void followStep(const Snapshot& snapshot);
    void markStops();

    Workspace& workspace_;
    LessonDocument document_;
    std::optional<int> current_;
    Stay stay_;
    std::optional<Displaced> displaced_; ///< while the open lesson is the course
    std::optional<int> courseLeftAt_;
    bool needsMarks_ = false;
    Job job_; ///< works out the comparison or the question of the current stop
};

} // namespace huisu
