#pragma once

#include "core/contract/examination.h"

#include <QWidget>

class QFormLayout;

namespace huisu {

/// A field for each wish that one puzzle's generator takes.
class WishForm : public QWidget {
    Q_OBJECT

public:
    /// The fields start from the `rules`.
    WishForm(const judge::Examiner& examiner, const Options& rules, QWidget* parent);

    /// As the command line would have them.
    [[nodiscard]] Options wishes() const;

signals:
    void changed();

private:
    void addWish(const judge::Wish& wish, const Options& rules);
    void addChoice(const QString& name, const QString& label,
                   const std::vector<std::pair<QString, Options>>& choices);

    QFormLayout* form_;
    std::vector<std::function<Options()>> readers_; ///< one for each field
};

} // namespace huisu
