#include "ui/window/file_commands.h"

#include "core/io/files.h"
#include "core/judge/build.h"
#include "core/workspace/workspace.h"
#include "ui/puzzles/puzzles.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/window/gallery.h"
#include "ui/window/puzzle_picker.h"
#include "ui/window/reading_panel.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSettings>

namespace huisu {

namespace {

constexpr auto kRecentKey = "files/recent";
constexpr int kMostRecent = 10;

QStringList recentFiles() {
    return QSettings().value(kRecentKey).toStringList();
}

void rememberRecent(const QString& path) {
    QStringList files = recentFiles();
    files.prepend(QFileInfo(path).absoluteFilePath());
    files.removeDuplicates();
    QSettings().setValue(kRecentKey, files.mid(0, kMostRecent));
}

QString recentFolder() {
    return recentFiles().isEmpty() ? QDir::currentPath() : QFileInfo(recentFiles().front()).path();
}

} // namespace

FileCommands::FileCommands(Workspace& workspace, const Actions& actions, ReadingPanel& reading,
                           QWidget* window)
    : workspace_(workspace), reading_(reading), window_(window), recent_(new QMenu(window)) {
    actions.on(Command::Open, this, [this] { chooseAndOpen(); });
    actions.on(Command::Examples, this, [this] { chooseExample(); });
    actions.on(Command::NextPuzzle, this, [this] { playNextExample(); });
    actions.on(Command::Save, this, [this] { saveInPlace(workspace_.work()); });
    actions.on(Command::SaveAs, this, [this] { chooseAndSave(workspace_.work()); });
    LessonSession& lesson = workspace.lessonSession();
    lesson.mayReplace = [this](Document& drawing) { return mayDiscard(drawing); };
    actions.on(Command::Course, this, [this, &lesson] {
        if (mayDiscard(lesson.document()))
            lesson.openCourse();
    });
    actions.on(Command::CloseLesson, this, [this, &lesson] {
        if (mayDiscard(lesson.document()))
            lesson.open(std::nullopt);
    });
    actions.on(Command::Paste, this, [this] {
        const QMimeData* data = QGuiApplication::clipboard()->mimeData();
        if (data != nullptr && (data->hasUrls() || data->hasImage() || !data->text().isEmpty()))
            take(*data);
        else
            workspace_.notify({Notice::Error, tr("There is nothing to paste. Copy a puzzle's text first.")});
    });
    connect(recent_, &QMenu::aboutToShow, this, &FileCommands::listRecent);
    keepTranslated(window, [this] { recent_->setTitle(tr("Open recent")); });
}

void FileCommands::open(const QString& path, const ReadOptions& how, std::function<void()> then) {
    if (judge::isSourceFile(path))
        return reportError({tr("this is a program, not a puzzle. To test it, choose it in My program")},
                           path);
    read([path](const ReadOptions& rules) { return readSourceFile(path, rules); }, how,
         {path, std::move(then)});
}

void FileCommands::take(const QMimeData& data) {
    if (const QUrl file = data.urls().value(0); file.isLocalFile())
        return open(file.toLocalFile());
    if (data.hasImage() && data.text().isEmpty())
        return reportError(pictureRefusal(), {});
    read([text = data.text()](const ReadOptions& rules) { return readSource(text, rules); }, {}, {});
}

/// Text does not say its rules. It is read under those that the editor of its kind is set to, such as a
/// board's size or a base, and where it does not fit them, under the contest's.
void FileCommands::read(Reader reader, const ReadOptions& how, const Request& request) {
    commitTypedNumber(window_);
    QHash<const Kind*, Options> inForce;
    for (const Document* document : workspace_.documents())
        inForce[&document->kind()] = document->kind().cleared(*document->puzzle())->options();
    reader_.start(
        [reader = std::move(reader), how, inForce](const Job::Run&) {
            Result<Source> asAsked = reader(how);
            if (!asAsked || asAsked->document || !how.options.isEmpty() || inForce[asAsked->kind].isEmpty())
                return asAsked;
            const auto fits = [](const Result<Source>& source) {
                return source && source->entries.front().puzzle;
            };
            Result<Source> byEditor = reader({asAsked->kind, inForce[asAsked->kind]});
            return fits(byEditor) || !fits(asAsked) ? byEditor : asAsked;
        },
        [this, request](const Result<Source>& source) { receive(source, request); });
}

bool FileCommands::save(Work& work, const QString& path) {
    const bool whole = path.endsWith(".huisu", Qt::CaseInsensitive);
    const Contents contents = work.toSave();
    const Puzzle& puzzle = *contents.puzzle;
    const QByteArray bytes = whole ? writeDocument(contents) : puzzle.text().toUtf8();
    const auto written = writeFile(path, bytes);
    if (!written) {
        reportError(written.error(), path);
        return false;
    }
    rememberRecent(path);
    // Contest text holds neither other rules nor a lesson nor a draft, so it may leave work unsaved.
    const bool complete = whole || (puzzle.options().isEmpty() && puzzle.isSearchable() && !contents.lesson);
    if (complete)
        work.markSaved(whole ? StoredFile{path, fingerprintOf(bytes)} : StoredFile());
    const QString message =
        complete ? tr("Saved %1.") : tr("Saved the puzzle's text as %1. Only a .huisu file keeps all of it.");
    workspace_.notify(
        {complete ? Notice::Success : Notice::Warning, message.arg(QFileInfo(path).fileName())});
    return complete;
}

bool FileCommands::mayDiscard(Work& work) {
    return !workspace_.isAtRisk(work) || askToSave(work);
}

bool FileCommands::mayDiscardLessonAnd(const std::vector<Document*>& drawings) {
    LessonDocument& lesson = workspace_.lessonSession().document();
    // A lesson that is thrown away keeps no drawing safe.
    return mayDiscard(lesson) && std::ranges::all_of(drawings, [&](Document* drawing) {
               return lesson.isModified() && drawing->isModified() ? askToSave(*drawing)
                                                                   : mayDiscard(*drawing);
           });
}

bool FileCommands::askToSave(Work& work) {
    const Kind& shown = workspace_.document().kind();
    const auto* drawing = qobject_cast<const Document*>(&work);
    if (drawing != nullptr)
        workspace_.selectKind(drawing->kind());
    const QString text = drawing != nullptr ? tr("Save the changes to the puzzle \"%1\"?")
                                            : tr("Save the changes to the lesson \"%1\"?");
    QMessageBox question(QMessageBox::Question, tr("Unsaved work"), text.arg(work.name()),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window_);
    question.setTextFormat(Qt::PlainText);
    const int reply = question.exec();
    if (reply == QMessageBox::Save)
        return saveInPlace(work);
    workspace_.selectKind(shown);
    return reply == QMessageBox::Discard;
}

void FileCommands::chooseAndOpen() {
    const QString filters =
        tr("Puzzles (%1);;All files (*)").arg("*.huisu *.in *.txt *.sdk *.ss *.sdm *.opensudoku *.csv *.tsv");
    if (const QString path =
            QFileDialog::getOpenFileName(window_, tr("Open a puzzle or a lesson"), recentFolder(), filters);
        !path.isEmpty())
        open(path);
}

void FileCommands::chooseExample() {
    auto* gallery = new Gallery(workspace_.document().kind(), window_);
    connect(gallery, &Gallery::chosen, this, [this](const Kind* kind, int index) {
        if (Document& document = workspace_.documentOf(*kind); mayDiscard(document))
            document.openExample(index);
    });
    openDialog(gallery);
}

bool FileCommands::mayOpen(const Contents& contents) {
    Document& drawing = workspace_.documentOf(contents.puzzle->kind());
    return contents.lesson ? mayDiscardLessonAnd({&drawing}) : mayDiscard(drawing);
}

void FileCommands::playNextExample() {
    if (Document& document = workspace_.document(); mayDiscard(document)) {
        document.openExample(document.nextExample());
        workspace_.perform(Command::PlayMode);
    }
}

bool FileCommands::chooseAndSave(Work& work) {
    QFileDialog dialog(window_, tr("Save"), recentFolder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters({tr("Huisu documents (*.huisu)"), tr("Contest input (*.in)")});
    dialog.setDefaultSuffix("huisu");
    dialog.selectFile(work.file().path.isEmpty() ? work.id() : work.file().path);
    const auto extension = [&] { return dialog.selectedNameFilter().contains("*.in") ? "in" : "huisu"; };
    connect(&dialog, &QFileDialog::filterSelected, this, [&] { dialog.setDefaultSuffix(extension()); });
    if (dialog.exec() != QDialog::Accepted)
        return false;
    // The dialog takes the end of "Lesson 3.1" for an extension, and so adds none.
    const QString typed = dialog.selectedFiles().front();
    if (QStringList{"huisu", "in", "txt"}.contains(QFileInfo(typed).suffix(), Qt::CaseInsensitive))
        return save(work, typed);
    const QString path = typed + '.' + extension();
    return mayReplace(path) && save(work, path);
}

bool FileCommands::mayReplace(const QString& path) {
    if (!QFileInfo::exists(path))
        return true;
    QMessageBox question(QMessageBox::Warning, tr("Save"),
                         tr("%1 already exists. Replace it?").arg(QFileInfo(path).fileName()),
                         QMessageBox::Yes | QMessageBox::No, window_);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::No);
    return question.exec() == QMessageBox::Yes;
}

bool FileCommands::saveInPlace(Work& work) {
    const StoredFile file = work.file();
    if (file.path.isEmpty())
        return chooseAndSave(work);
    if (!file.hasChanged())
        return save(work, file.path);

    QMessageBox question(
        QMessageBox::Warning, tr("Save"),
        tr("%1 has changed on disk since this window opened or saved it. Replacing it loses those changes.")
            .arg(work.name()),
        QMessageBox::Cancel, window_);
    question.setTextFormat(Qt::PlainText);
    QPushButton* elsewhere = question.addButton(tr("Save as…"), QMessageBox::AcceptRole);
    QPushButton* replace = question.addButton(tr("Replace"), QMessageBox::DestructiveRole);
    question.setDefaultButton(elsewhere);
    question.exec();
    if (question.clickedButton() == replace)
        return save(work, file.path);
    return question.clickedButton() == elsewhere && chooseAndSave(work);
}

void FileCommands::receive(const Result<Source>& read, const Request& request) {
    if (!read) {
        reading_.explain(nullptr, 0);
        return reportError(read.error(), request.path);
    }
    const auto source = std::make_shared<const Source>(*read);
    if (source->entries.size() == 1)
        return load(source, 0, request);
    auto* picker = new PuzzlePicker(source->entries, window_);
    connect(picker, &PuzzlePicker::chosen, this,
            [=, this](std::size_t index) { load(source, index, request); });
    openDialog(picker);
}

void FileCommands::load(const std::shared_ptr<const Source>& source, std::size_t index,
                        const Request& request) {
    const Entry& entry = source->entries[index];
    const std::optional<Contents>& stored = source->document;
    commitTypedNumber(window_);
    const QString& path = request.path;
    if (!entry.puzzle) {
        reading_.explain(source, index);
        return reportError(entry.puzzle.error(), path);
    }
    const PuzzlePtr& puzzle = *entry.puzzle;
    const Contents contents =
        stored.value_or(contentsOf(puzzle, entry.title.isEmpty() ? QFileInfo(path).fileName() : entry.title));
    const bool isForProgram =
        workspace_.mode() == Mode::Program && &puzzle->kind() == workspace_.state().kind && !stored;
    if (path.isEmpty() && !stored) {
        workspace_.replacePuzzle(puzzle);
    } else if (mayOpen(contents)) {
        // Saving never overwrites a text file, which may hold other puzzles and the user's notes.
        const bool savesInPlace = stored && path.endsWith(".huisu", Qt::CaseInsensitive);
        workspace_.open(contents, savesInPlace ? StoredFile{path, source->fingerprint} : StoredFile());
    } else {
        return;
    }
    if (!path.isEmpty())
        rememberRecent(path);
    if (request.then)
        request.then();
    reading_.explain(source, index);
    if (isForProgram && !reading_.firstWarning())
        workspace_.perform(Command::ProgramMode);
    // An error that `then` reported matters more.
    if (!stored && workspace_.state().notice.tone != Notice::Error)
        remarkOn(*puzzle);
}

void FileCommands::remarkOn(const Puzzle& puzzle) {
    QStringList remarks;
    const auto ruleNames = uiOf(puzzle.kind()).ruleNames;
    if (const Options rules = puzzle.options(); !rules.isEmpty() && ruleNames != nullptr)
        remarks << tr("Read with these rules: %1.").arg(ruleNames(rules).join(" · "));
    if (!reading_.isHidden())
        remarks << tr("The text may mean something else. Check it on the right.");
    else if (const std::optional<Diagnostic> warning = reading_.firstWarning())
        remarks << warning->forWindow();
    if (!remarks.isEmpty())
        workspace_.notify({Notice::Warning, remarks.join(' ')});
}

void FileCommands::reportError(const Diagnostic& error, const QString& path) {
    const QString source = path.isEmpty() ? tr("Pasted text") : QFileInfo(path).fileName();
    workspace_.notify({Notice::Error, tr("%1: %2").arg(source, error.forWindow())});
}

void FileCommands::listRecent() {
    recent_->clear();
    for (const QString& path : recentFiles())
        recent_->addAction(QString(path).replace('&', "&&"), this, [this, path] { open(path); });
    if (recent_->isEmpty())
        recent_->addAction(tr("No files yet"))->setEnabled(false);
}

} // namespace huisu

#include "moc_file_commands.cpp"
