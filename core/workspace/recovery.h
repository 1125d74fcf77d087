#pragma once

#include "core/runner/job.h"

#include <QDir>
#include <QLockFile>
#include <QTimer>

namespace huisu {

class Work;
class Workspace;

/// Keeps a copy of unsaved work on disk, so that it survives a crash. Each window has a folder of its own,
/// locked while it lives and removed when it closes; a folder whose lock is stale was left by a crash.
class Recovery : public QObject {
public:
    explicit Recovery(Workspace& workspace);
    ~Recovery() override;

    /// Puts abandoned work into the documents that have none of their own, and tells whether there was any.
    /// What finds no room stays for the next start.
    bool restore();

private:
    void writeCopies();
    bool adopt(const QString& path);
    [[nodiscard]] QString copyPathOf(const Work& work) const;

    Workspace& workspace_;
    std::vector<const Work*> works_;
    QDir folder_;
    QLockFile lock_;
    QTimer delay_;
    std::optional<Job> writer_;
};

} // namespace huisu
