#include "core/workspace/recovery.h"

#include "core/documents/source.h"
#include "core/io/files.h"
#include "core/workspace/document.h"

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

Recovery::Recovery(std::vector<Document*> documents)
    : documents_(std::move(documents)),
      folder_(recoveryRoot().filePath(QUuid::createUuid().toString(QUuid::Id128))),
      lock_(lockPathOf(folder_)),
      writer_(std::in_place) {
    if (recoveryRoot().mkpath(".") && lock_.tryLock())
        folder_.mkpath(".");
    delay_.setSingleShot(true);
    delay_.setInterval(kCopyDelayMilliseconds);
    connect(&delay_, &QTimer::timeout, this, &Recovery::writeCopies);
    for (const Document* document : documents_) {
        connect(document, &Document::changed, this, [this] {
            if (!delay_.isActive())
                delay_.start();
        });
    }
}

Recovery::~Recovery() {
    writer_.reset();
    folder_.removeRecursively();
}

std::vector<Document*> Recovery::restore() {
    std::vector<Document*> restored;
    for (const QFileInfo& entry :
         recoveryRoot().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        const QDir abandoned(entry.filePath());
        QLockFile lock(lockPathOf(abandoned));
        lock.setStaleLockTime(0);
        if (!lock.tryLock())
            continue;
        for (const QFileInfo& copy : abandoned.entryInfoList({"*.huisu"}, QDir::Files)) {
            if (Document* document = adopt(copy.filePath()))
                restored.push_back(document);
        }
        recoveryRoot().rmdir(entry.fileName());
    }
    return restored;
}

Document* Recovery::adopt(const QString& path) {
    const auto source = readSourceFile(path);
    for (Document* document : documents_) {
        const bool fits =
            source && source->lesson && source->kind == &document->kind() && !document->isModified();
        if (fits && document->file().path.isEmpty() && QFile::rename(path, copyPathOf(*document))) {
            const QString copy = copyPathOf(*document);
            document->open(*source->lesson, {QString::fromUtf8(moveNote(kPathNote, path, copy)),
                                             moveNote(kFingerprintNote, path, copy)});
            document->markUnsaved();
            return document;
        }
    }
    return nullptr;
}

void Recovery::writeCopies() {
    if (writer_->isRunning())
        return delay_.start();
    std::vector<std::pair<QString, QByteArray>> copies;
    for (const Document* document : documents_) {
        const bool unsaved = document->isModified();
        const StoredFile file = unsaved ? document->file() : StoredFile();
        copies.emplace_back(copyPathOf(*document) + kPathNote, file.path.toUtf8());
        copies.emplace_back(copyPathOf(*document) + kFingerprintNote, file.fingerprint);
        copies.emplace_back(copyPathOf(*document), unsaved ? writeLesson(document->lesson()) : QByteArray());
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

QString Recovery::copyPathOf(const Document& document) const {
    return folder_.filePath(document.kind().id() + ".huisu");
}

} // namespace huisu
