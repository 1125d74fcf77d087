#include "core/workspace/work.h"

#include "core/io/files.h"
#include "core/language/tr.h"

#include <QFileInfo>

namespace huisu {

bool StoredFile::hasChanged() const {
    return QFileInfo::exists(path) && readFile(path).map(fingerprintOf).value_or(QByteArray()) != fingerprint;
}

Work::Work() {
    connect(&undoStack_, &QUndoStack::indexChanged, this, &Work::changed);
}

Work::~Work() {
    undoStack_.disconnect(this);
}

QString Work::name() const {
    if (!file_.path.isEmpty())
        return QFileInfo(file_.path).fileName();
    return title().isEmpty() ? Tr::tr("Untitled") : shortened(title());
}

void Work::markSaved(const StoredFile& file) {
    file_ = file;
    annotated_ = false;
    undoStack_.setClean();
    emit changed();
}

void Work::markUnsaved() {
    annotated_ = true;
    emit changed();
}

} // namespace huisu

#include "moc_work.cpp"
