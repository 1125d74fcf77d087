#pragma once

#include "core/contract/puzzle.h"

#include <QDialog>

namespace huisu {

/// Every puzzle's examples, as cards with a thumbnail and a line on what each teaches.
class Gallery : public QDialog {
    Q_OBJECT

public:
    Gallery(const Kind& shownFirst, QWidget* parent);

signals:
    void chosen(const huisu::Kind* kind, int index);

private:
    QWidget* makePage(const Kind& kind);
};

} // namespace huisu
