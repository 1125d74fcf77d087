#pragma once

#include "core/documents/source.h"
#include "core/runner/job.h"

class QMenu;
class QMimeData;
class QWidget;

namespace huisu {

class Actions;
class Document;
class ReadingPanel;
class Work;
class Workspace;

/// Opening, pasting, dropping and saving. Input is read in the background, and bad input changes nothing.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Workspace& workspace, const Actions& actions, ReadingPanel& reading, QWidget* window);

    /// Calls `then` once this file is open, and never if it does not open.
    void open(const QString& path, const ReadOptions& how = {}, std::function<void()> then = {});
    /// The first file of a drop or of the clipboard, or else its text.
    void take(const QMimeData& data);
    /// A .huisu path gets the whole work, and any other the puzzle in contest form.
    bool save(Work& work, const QString& path);
    /// Asks about unsaved work. False if the user wants to keep it open.
    bool mayDiscard(Work& work);
    bool mayDiscardLessonAnd(const std::vector<Document*>& drawings);

    [[nodiscard]] bool isReading() const { return reader_.isRunning(); }
    [[nodiscard]] QMenu* recentMenu() const { return recent_; }

private:
    using Reader = std::function<Result<Source>(const ReadOptions&)>;

    struct Request {
        QString path; ///< empty for pasted text
        std::function<void()> then;
    };

    void read(Reader reader, const ReadOptions& how, const Request& request);
    void chooseAndOpen();
    void chooseExample();
    bool askToSave(Work& work);
    bool mayOpen(const Contents& contents);
    void playNextExample();
    bool chooseAndSave(Work& work);
    bool mayReplace(const QString& path);
    bool saveInPlace(Work& work);
    void receive(const Result<Source>& read, const Request& request);
    void load(const std::shared_ptr<const Source>& source, std::size_t index, const Request& request);
    void remarkOn(const Puzzle& puzzle);
    void reportError(const Diagnostic& error, const QString& path);
    void listRecent();

    Workspace& workspace_;
    ReadingPanel& reading_;
    QWidget* window_;
    QMenu* recent_;
    Job reader_;
};

} // namespace huisu
