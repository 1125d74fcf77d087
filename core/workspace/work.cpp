#include "core/workspace/work.h"

#include "core/io/files.h"
#include "core/language/tr.h"

#include <QFileInfo>

namespace huisu {

namespace {

class Exchange : public QUndoCommand {
public:
    Exchange(std::function<void()> exchange, bool continues)
        : exchange_(std::move(exchange)), continues_(continues) {}

    void undo() override { exchange_(); }
    void redo() override { exchange_(); }
    [[nodiscard]] int id() const override { return 0; }
    bool mergeWith(const QUndoCommand* later) override {
        return static_cast<const Exchange*>(later)->continues_;
    }

private:
    std::function<void()> exchange_;
    bool continues_;
};

} // namespace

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

void Work::applyEdit(std::function<void()> exchange, bool continues) {
    undoStack_.push(new Exchange(std::move(exchange), continues));
}

} // namespace huisu

#include "moc_work.cpp"
