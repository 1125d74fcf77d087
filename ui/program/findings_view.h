#pragma once

#include "core/contract/examination.h"

#include <QTextBrowser>

namespace huisu {

class ProgramSession;

/// What is known of a program on one puzzle. A remark that has a place is a link to it.
class FindingsView : public QTextBrowser {
    Q_OBJECT

public:
    explicit FindingsView(QWidget* parent);

    void showFindings(const ProgramSession& session);

signals:
    void chosen(const huisu::judge::Remark& remark);

protected:
    void changeEvent(QEvent* event) override;

private:
    std::vector<judge::Remark> remarks_;
    QString html_;
};

} // namespace huisu
