#include "core/workspace/recovery.h"

#include "core/documents/source.h"
#include "core/io/files.h"
#include "core/workspace/workspace.h"

#include <QStandardPaths>
#include <QUuid>

namespace huisu {

namespace {

constexpr int kCopyDelayMilliseconds = 200;

QDir recoveryRoot() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unsaved"};
}

QString lockPathOf(const QDir& folder) {
    return folder.path() + ".lock";
}

/// Beside a copy, two notes hold the path and the fingerprint of the document's own file.
constexpr auto kPathNote = ".path";
constexpr auto kFingerprintNote = ".fingerprint";

/// Moves a note to another copy, and returns what it says. Release 1.0.0 wrote no fingerprint, so saving its
/// work asks first.
QByteArray moveNote(const char* note, const QString& from, const QString& to) {
    QFile::rename(from + note, to + note);
    return readFile(to + note).value_or(QByteArray());
}

} // namespace

Recovery::Recovery(Workspace& workspace)
    : workspace_(workspace),
      works_{&workspace.lessonSession().document()},
      folder_(recoveryRoot().filePath(QUuid::createUuid().toString(QUuid::Id128))),
      lock_(lockPathOf(folder_)),
      writer_(std::in_place) {
    if (recoveryRoot().mkpath(".") && lock_.tryLock())
        folder_.mkpath(".");
    delay_.setSingleShot(true);
    delay_.setInterval(kCopyDelayMilliseconds);
    connect(&delay_, &QTimer::timeout, this, &Recovery::writeCopies);
    std::ranges::copy(workspace.documents(), std::back_inserter(works_));
    for (const Work* work : works_) {
        connect(work, &Work::changed, this, [this] {
            if (!delay_.isActive())
                delay_.start();
        });
    }
}

Recovery::~Recovery() {
    writer_.reset();
    folder_.removeRecursively();
}

bool Recovery::restore() {
    bool restored = false;
    for (const QFileInfo& entry :
         recoveryRoot().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        const QDir abandoned(entry.filePath());
        QLockFile lock(lockPathOf(abandoned));
        lock.setStaleLockTime(0);
        if (!lock.tryLock())
            continue;
        for (const QFileInfo& copy : abandoned.entryInfoList({"*.huisu"}, QDir::Files))
            restored = adopt(copy.filePath()) || restored;
        recoveryRoot().rmdir(entry.fileName());
    }
    return restored;
}

bool Recovery::adopt(const QString& path) {
    const auto source = readSourceFile(path);
    if (!source || !source->document)
        return false;
    const auto isFree = [](const Work& work) { return !work.isModified() && work.file().path.isEmpty(); };
    const Contents& contents = *source->document;
    Document& drawing = workspace_.documentOf(*source->kind);
    Work& work = contents.lesson ? static_cast<Work&>(workspace_.lessonSession().document()) : drawing;
    const QString copy = copyPathOf(work);
    if (!isFree(work) || !QFile::rename(path, copy))
        return false;
    const StoredFile file{QString::fromUtf8(moveNote(kPathNote, path, copy)),
                          moveNote(kFingerprintNote, path, copy)};
    // An unsaved drawing has a copy of its own, which a lesson must not replace.
    if (isFree(drawing))
        workspace_.open(contents, file);
    else
        workspace_.lessonSession().open(contents.lesson, file);
    work.markUnsaved();
    return true;
}

void Recovery::writeCopies() {
    if (writer_->isRunning())
        return delay_.start();
    std::vector<std::pair<QString, QByteArray>> copies;
    for (const Work* work : works_) {
        const bool unsaved = work->isModified();
        const StoredFile file = unsaved ? work->file() : StoredFile();
        copies.emplace_back(copyPathOf(*work) + kPathNote, file.path.toUtf8());
        copies.emplace_back(copyPathOf(*work) + kFingerprintNote, file.fingerprint);
        copies.emplace_back(copyPathOf(*work), unsaved ? writeDocument(work->toSave()) : QByteArray());
    }
    writer_->start(
        [copies](const Job::Run&) {
            Result<void> result;
            for (const auto& [path, bytes] : copies) {
                if (bytes.isEmpty())
                    QFile::remove(path);
                else if (result)
                    result = writeFile(path, bytes);
            }
            return result;
        },
        [this](const Result<void>& result) {
            if (!result)
                qWarning("%s", qUtf8Printable(result.error().forTerminal(folder_.path())));
        });
}

QString Recovery::copyPathOf(const Work& work) const {
    return folder_.filePath(work.id() + ".huisu");
}

} // namespace huisu
