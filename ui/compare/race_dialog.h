#pragma once

#include "core/runner/comparison.h"

#include <QDialog>

class QComboBox;

namespace huisu {

class Banner;
class WatchSession;

/// Two sets of techniques search the same puzzle side by side, at the same number of steps a second.
class RaceDialog : public QDialog {
    Q_OBJECT

public:
    RaceDialog(PuzzlePtr puzzle, const Settings& settings, QWidget* parent = nullptr);

private:
    struct Lane {
        QComboBox* choice = nullptr;
        WatchSession* watch = nullptr;
        Banner* banner = nullptr;
    };

    QWidget* makeLane(Lane& lane, int trial);
    void lineUp();
    void startOrPause();
    [[nodiscard]] bool isRacing() const;
    static void showProgress(const Lane& lane);

    PuzzlePtr puzzle_;
    Settings settings_;
    std::vector<Trial> trials_;
    std::array<Lane, 2> lanes_;
    QPushButton* start_;
};

} // namespace huisu
