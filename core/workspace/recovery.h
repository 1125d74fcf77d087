#pragma once

#include "core/documents/lesson.h"
#include "core/runner/job.h"

#include <QDir>
#include <QLockFile>
#include <QTimer>

namespace huisu {

class Document;

/// Keeps a copy of unsaved work on disk, so that it survives a crash. Each window has a folder of its own,
/// locked while it lives and removed when it closes; a folder whose lock is stale was left by a crash.
class Recovery : public QObject {
public:
    explicit Recovery(std::vector<Document*> documents);
    ~Recovery() override;

    /// Puts abandoned work into the documents that have none of their own, and returns those. What finds no
    /// room stays for the next start.
    std::vector<Document*> restore();

private:
    void writeCopies();
    Document* adopt(const QString& path);
    [[nodiscard]] QString copyPathOf(const Document& document) const;

    std::vector<Document*> documents_;
    QDir folder_;
    QLockFile lock_;
    QTimer delay_;
    std::optional<Job> writer_;
};

} // namespace huisu
